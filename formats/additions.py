"""What a GM adds to the rules, as typed: a counter's name, and a marked die's table."""

from collections.abc import Collection, Sequence
from itertools import count, groupby

from formats.names import folded
from formats.random_tables.rows import read_rows, write_rows
from rulebook.random_tables import TableRow
from rulebook.refusal import Refusal, gettext_noop
from rulebook.rules import FACES, MAX_LABEL


def counter_key(name: str, taken: Collection[str] = ()) -> str:
    key = folded(name).replace(" ", "-")[:MAX_LABEL]
    numbered = (f"{key[: MAX_LABEL - 4]}-{number}" for number in count(2))
    return key if key not in taken else next(one for one in numbered if one not in taken)


def read_faces(text: str) -> tuple[str, ...]:
    """The words for each face, or nothing if there are none. A face may be left without."""
    faces: dict[int, str] = {}
    for row in read_rows(text):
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
