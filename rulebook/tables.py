"""Random tables as people type them: a result to a line, with or without its numbers."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, islice

from rulebook.cliches import tidy
from rulebook.dice import Source
from rulebook.notation import MAX_SIDES, FreeDie, Notation, read_notation, roll_notation
from rulebook.refusal import Refusal, gettext_noop

MAX_ROWS = 5000
MAX_ROW = 1000
MAX_TEXT = 600_000  # characters, in all the rows
MAX_NUMBER = 9999

_NUMBERS = r"\|? ?(?P<low>\d{1,4})(?: ?(?:[-–—‑−]|to) ?(?P<high>\d{1,4}))?"
_MARKED = re.compile(rf"{_NUMBERS}(?: ?[.):|;](?!\d)| [-–—] |(?(high) |(?!))) ?")
_UNMARKED = re.compile(rf"{_NUMBERS} ")
BULLET = re.compile(r"[-*•–◦▪] ")
_BOLD = re.compile(r"^(\*\*|__)(\d[-–\d .):+]{0,12})\1")
_DRESSED = re.compile(
    r"^(?:\((\d{1,4}(?:[-–]\d{1,4})?)\)[.:]?|(\d{1,4}(?: ?[-–] ?\d{1,4})?)(?: ?=|\+[.):])) "
)
_BULLETED = re.compile(r"^[-*•] (?=(?:\*\*)?\d{1,4}(?:[-–]\d{1,4})?(?:\*\*)?[.):](?:\*\*)? )")
_SEVERAL = re.compile(r"^\d{1,4}(?:(?:, ?| or | & )\d{1,4}){1,20}(?=[.):] )", re.MULTILINE)
D66 = "d6*10+d6"
USUAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (2, 8): "2d4", (2, 20): "2d10", (2, 16): "2d8"}


@dataclass(frozen=True, slots=True)
class Row:
    low: int
    high: int
    text: str


@dataclass(frozen=True, slots=True)
class Drawn:
    total: int
    text: str  # empty if it fell in a gap
    dice: tuple[FreeDie, ...]


def too_many_rows() -> Refusal:
    return Refusal(gettext_noop("A table holds at most %(most)s rows."), most=f"{MAX_ROWS:,}")


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        words = gettext_noop("A table holds at most %(most)s characters.")
        raise Refusal(words, most=f"{MAX_TEXT:,}")


def span(low: str, high: str | None = None) -> tuple[int, int]:
    """A die’s noughts are its highest face, as in 96–00, unless a range starts from them."""
    if high is None:
        only = int(low) or (10 ** len(low) if len(low) > 1 else 0)
        return (only, only) if only <= MAX_NUMBER else (0, 0)
    if int(high) or not int(low):
        return int(low), int(high)
    return int(low), min(10 ** max(len(high), len(str(int(low)))), 1000)


def numbers_of(lines: list[str]) -> list[re.Match[str] | None]:
    """“4 Bog Imps (2)” begins with a count, unless all lines have numbers that climb or range."""
    loose = [_MARKED.match(line) or _UNMARKED.match(line) for line in lines]
    lows = [span(found["low"], found["high"])[0] for found in loose if found]
    climbs = (
        len(lows) == len(lines) > 1 and lows[0] <= 3 and lows == sorted(lows) and lows[0] < lows[-1]
    )
    climbs |= len(lows) == len(lines) and any(found and found["high"] for found in loose)
    return loose if climbs else list(map(_MARKED.match, lines))


def as_ranges(text: str) -> str:
    """“1, 2: Rats” and “1 or 2: Rats” as “1-2: Rats”."""

    def ranged(found: re.Match[str]) -> str:
        first, *rest = map(int, re.findall(r"\d+", found[0]))
        return f"{first}-{rest[-1]}" if rest == list(range(first + 1, rest[-1] + 1)) else found[0]

    return _SEVERAL.sub(ranged, text)


def one_line(typed: str) -> str:
    """With its number, however that was set off, in a form that `numbers_of` knows."""
    line = _BOLD.sub(r"\2", _BULLETED.sub("", tidy(typed.strip().replace("\t", " | "))))
    return _DRESSED.sub(r"\1\2. ", as_ranges(line))


def read_rows(text: str) -> list[Row]:
    lines = list(islice(filter(None, map(one_line, text.splitlines())), MAX_ROWS + 1))
    if len(lines) > MAX_ROWS:
        raise too_many_rows()
    rows: list[Row] = []
    for line, found in zip(lines, numbers_of(lines), strict=True):
        following = rows[-1].high + 1 if rows else 1
        low, high = span(found["low"], found["high"]) if found else (following, following)
        start = found or BULLET.match(line)
        words = line[start.end() if start else 0 :].strip("| ")
        if high < low or len(words) > MAX_ROW:
            raise Refusal(
                gettext_noop("“%(line)s” must count upwards and hold at most %(most)s characters."),
                line=line[:40],
                most=MAX_ROW,
            )
        rows.append(Row(low, high, words))
    return rows


def write_rows(rows: Iterable[Row]) -> str:
    return "\n".join(
        f"{row.low}{f'-{row.high}' if row.high > row.low else ''}. {row.text}".rstrip()
        for row in rows
    )


def usual_dice(rows: list[Row]) -> str:
    low, high = min((r.low for r in rows), default=1), max((r.high for r in rows), default=6)
    if (low, high) == (11, 66):
        return D66
    if low == 0 < high:
        return f"d{high + 1}-1"
    return USUAL_DICE.get((low, high), f"d{min(max(high, 2), MAX_SIDES)}")


def _reach(dice: Notation) -> range:
    low = high = dice.bonus
    for term in dice.terms:
        ones = term.factor * term.keep * sum(term.places)
        ends = sorted((ones, ones * term.sides))
        low, high = low + ends[0], high + ends[1]
    return range(low, high + 1)


def totals(dice: Notation) -> list[int]:
    """All that dice from `read_dice` can roll. Dice for tens and units skip some numbers."""
    possible = 1  # a bit for each total, from the lowest up
    for term in dice.terms:
        for place in term.places:
            before = possible
            for step in range(1, term.keep * (term.sides - 1) + 1 if term.factor else 0):
                possible |= before << step * place * abs(term.factor)
    return [total for n, total in enumerate(_reach(dice)) if possible >> n & 1]


def read_dice(text: str, rows: list[Row]) -> Notation:
    """Rows numbered straight through, from below 11 up to 66, need a d66 that has 66 sides."""
    text = text or usual_dice(rows)
    dice, straight = read_notation(text), read_notation(text, in_digits=False)
    low, high = min((r.low for r in rows), default=0), max((r.high for r in rows), default=0)
    if rows and low < _reach(dice)[0] and high == _reach(straight)[-1]:
        dice = straight
    if len(_reach(dice)) > MAX_SIDES:
        raise Refusal(gettext_noop("A table’s dice give at most %(most)s results."), most=MAX_SIDES)
    return dice


def _runs(numbers: Iterable[int]) -> str:
    runs = (
        list(run) for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    )
    listed = [f"{r[0][1]}–{r[-1][1]}" if len(r) > 1 else str(r[0][1]) for r in islice(runs, 21)]
    return ", ".join(listed[:20]) + ("…" if listed[20:] else "")


def flaws(rows: list[Row], dice: Notation) -> list[Refusal]:
    """What the GM should know, though none of it stops the table from being rolled."""
    reach, steps = set(totals(dice)), Counter[int]()
    for row in rows:
        steps.update({row.low: 1})
        steps.subtract({row.high + 1: 1})
    covering, covered = {}, 0
    for number in range(min(steps, default=0), max(steps, default=0)):
        covering[number] = covered = covered + steps[number]
    # A range such as 11-26 on a d66 passes over numbers without meaning them.
    stray = any(end not in reach for row in rows for end in (row.low, row.high))
    found = {
        gettext_noop("A gap: nothing is listed for %(numbers)s."): (
            n for n in reach if not covering.get(n)
        ),
        gettext_noop("An overlap at %(numbers)s: the first row that fits is used."): (
            n for n in covering if covering[n] > 1
        ),
        gettext_noop("%(dice)s never rolls %(numbers)s."): (
            n for n in covering if stray and covering[n] and n not in reach
        ),
    }
    return [
        Refusal(words, numbers=runs, dice=dice.text)
        for words, ns in found.items()
        if (runs := _runs(ns))
    ]


def draw(rows: list[Row], dice: Notation, source: Source) -> Drawn:
    if len(rows) == 1:
        return Drawn(rows[0].low, rows[0].text, ())
    rolled = roll_notation(dice, source)
    text = next((row.text for row in rows if row.low <= rolled.total <= row.high), "")
    return Drawn(rolled.total, text, rolled.dice)
