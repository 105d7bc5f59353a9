"""Random tables as people type them: a result to a line, with or without its numbers."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from rulebook.cliches import tidy
from rulebook.dice import Source
from rulebook.notation import MAX_SIDES, FreeDie, Notation, read_notation, roll_notation
from rulebook.refusal import Refusal, gettext_noop

MAX_ROWS = 5000
MAX_ROW = 1000

_NUMBERS = r"\|? ?(?P<low>\d{1,4})(?: ?(?:[-–—]|to) ?(?P<high>\d{1,4}))?"
_MARKED = re.compile(rf"{_NUMBERS}(?: ?[.):|;](?!\d)| [-–—] |(?(high) |(?!))) ?")
_UNMARKED = re.compile(rf"{_NUMBERS} ")
_BULLET = re.compile(r"[-*•] ")
_USUAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (2, 8): "2d4", (2, 20): "2d10", (2, 16): "2d8"}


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


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def read_rows(text: str) -> list[Row]:
    lines = [
        line for typed in text.splitlines() if (line := tidy(typed.strip().replace("\t", " | ")))
    ]
    if len(lines) > MAX_ROWS:
        raise Refusal(gettext_noop("A table holds at most %(most)s rows."), most=MAX_ROWS)
    # "4 Bog Imps (2)" begins with a count, unless every line has a number and they climb or range.
    loose = [_MARKED.match(line) or _UNMARKED.match(line) for line in lines]
    lows = [_number(found["low"]) for found in loose if found]
    climbs = (
        len(lows) == len(lines) > 1 and lows[0] <= 3 and lows == sorted(lows) and lows[0] < lows[-1]
    )
    climbs |= len(lows) == len(lines) and any(found and found["high"] for found in loose)
    rows: list[Row] = []
    for line, found in zip(lines, loose if climbs else map(_MARKED.match, lines), strict=True):
        low = _number(found["low"]) if found else rows[-1].high + 1 if rows else 1
        high = _number(found["high"]) if found and found["high"] else low
        start = found or _BULLET.match(line)
        words = line[start.end() if start else 0 :].strip("| ")
        if high < low or len(words) > MAX_ROW:
            raise Refusal(
                gettext_noop("“%(line)s” must count upwards and hold at most %(most)s characters."),
                line=line[:40],
                most=MAX_ROW,
            )
        rows.append(Row(low, high, words))
    return rows


def usual_dice(rows: list[Row]) -> str:
    low, high = min((r.low for r in rows), default=1), max((r.high for r in rows), default=6)
    return _USUAL_DICE.get((low, high), f"d{max(high, 2)}")


def _reach(dice: Notation) -> range:
    low = high = dice.bonus
    for term in dice.terms:
        ends = sorted((term.factor * term.keep, term.factor * term.keep * term.sides))
        low, high = low + ends[0], high + ends[1]
    return range(low, high + 1)


def read_dice(text: str, rows: list[Row]) -> Notation:
    dice = read_notation(text or usual_dice(rows))
    if len(_reach(dice)) > MAX_SIDES:
        raise Refusal(gettext_noop("A table’s dice give at most %(most)s results."), most=MAX_SIDES)
    return dice


def _runs(numbers: Iterable[int]) -> str:
    runs = (
        list(run) for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    )
    return ", ".join(f"{r[0][1]}–{r[-1][1]}" if len(r) > 1 else str(r[0][1]) for r in runs)


def flaws(rows: list[Row], dice: Notation) -> list[Refusal]:
    """What the GM should know, though none of it stops the table from being rolled."""
    reach, steps = _reach(dice), Counter[int]()
    for row in rows:
        steps.update({row.low: 1})
        steps.subtract({row.high + 1: 1})
    covering, covered = {}, 0
    for number in range(min([reach.start, *steps]), max([reach.stop, *steps])):
        covering[number] = covered = covered + steps[number]
    found = {
        gettext_noop("A gap: nothing is listed for %(numbers)s."): (
            n for n in reach if not covering[n]
        ),
        gettext_noop("An overlap at %(numbers)s: the first row that fits is used."): (
            n for n in covering if covering[n] > 1
        ),
        gettext_noop("%(dice)s never rolls %(numbers)s."): (
            n for n in covering if covering[n] and n not in reach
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
