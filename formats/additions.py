"""What a GM adds to the rules, as typed: a counter's name, a marked die's table, and a ladder."""

import re
from collections.abc import Collection, Sequence
from itertools import count, groupby

from formats.names import folded
from formats.plain_text import tidy
from formats.random_tables.rows import read_rows, write_rows
from rulebook.random_tables import TableRow
from rulebook.refusal import Refusal, gettext_noop
from rulebook.rules import FACES, MAX_LABEL, Difficulty

_FROM_ONE = re.compile(r"^[^\w\n]*0?1(?!\d)", re.MULTILINE)  # rows with no numbers also get a 1
_NUMBER_FIRST = re.compile(r"(?P<number>\d{1,9})[ .:=)]+(?P<name>.+)")
_NUMBER_LAST = re.compile(r"(?P<name>.*?[^ :=(])[ :=(]+(?P<number>\d{1,9})\)?")


def counter_key(name: str, taken: Collection[str] = ()) -> str:
    key = folded(name).replace(" ", "-")[:MAX_LABEL]
    numbered = (f"{key[: MAX_LABEL - 4]}-{number}" for number in count(2))
    return key if key not in taken else next(one for one in numbered if one not in taken)


def read_faces(text: str) -> tuple[str, ...]:
    """The words for each face, or nothing if there are none. A face may be left without."""
    faces: dict[int, str] = {}
    rows = read_rows(text)
    unnumbered = 0 < len(rows) < len(FACES) and rows[0].low == 1 and not _FROM_ONE.search(text)
    if unnumbered and re.search(r"\b[1-6]\b", text):
        raise Refusal(gettext_noop("Begin each line with its face and a stop, like “6. A mark”."))
    for row in rows:
        for face in range(row.low, row.high + 1):
            if face not in FACES:
                words = gettext_noop("A marked die shows 1 to 6, but its table lists %(face)s.")
                raise Refusal(words, face=face)
            if face in faces:
                words = gettext_noop("The marked die’s table lists %(face)s twice.")
                raise Refusal(words, face=face)
            faces[face] = row.text
    return tuple(faces.get(face, "") for face in FACES) if any(faces.values()) else ()


def face_rows(table: Sequence[str]) -> list[TableRow]:
    """Neighbours with the same words share a row."""
    runs = (list(run) for _, run in groupby(enumerate(table, 1), lambda pair: pair[1]))
    return [TableRow(run[0][0], run[-1][0], run[0][1]) for run in runs if run[0][1]]


def write_faces(table: Sequence[str]) -> str:
    return write_rows(face_rows(table))


def read_ladder(text: str) -> tuple[Difficulty, ...]:
    """A line for each, as “5 Easy” or “Easy: 5”. They come back from the easiest up."""
    steps = []
    for line in filter(None, map(tidy, text.splitlines())):
        if not (found := _NUMBER_FIRST.fullmatch(line) or _NUMBER_LAST.fullmatch(line)):
            words = gettext_noop("“%(line)s” needs both a number and a name, like 5 Easy.")
            raise Refusal(words, line=line[:MAX_LABEL])
        steps.append(Difficulty(found["name"], int(found["number"])))
    return tuple(sorted(steps, key=lambda step: step.number))


def write_ladder(steps: Sequence[Difficulty]) -> str:
    return "\n".join(f"{step.number} {step.name}" for step in steps)
