"""Rolling up a hero with a career. Each roll returns its result and the dice, as (face, sides)."""

from collections.abc import Sequence
from itertools import accumulate

from rulebook.dice import Source
from rulebook.refusal import gettext_noop

CAREER_RATING = 4
FATE_POINTS = 3
YOUNGEST = 16
RACES = {
    "human": gettext_noop("Human"),
    "dwarf": gettext_noop("Dwarf"),
    "halfling": gettext_noop("Halfling"),
    "elf": gettext_noop("Elf"),
}
CLASSES = {
    "warrior": gettext_noop("Warrior"),
    "ranger": gettext_noop("Ranger"),
    "rogue": gettext_noop("Rogue"),
    "academic": gettext_noop("Academic"),
}
_RARER_RACES = ("dwarf", "dwarf", "dwarf", "halfling", "halfling", "elf")
# How many dice, and their sides for the young and for the mature.
_AGE_DICE = {
    "human": (6, 6, 10),
    "halfling": (10, 6, 12),
    "dwarf": (9, 12, 20),
    "elf": (10, 12, 20),
}

Dice = list[tuple[int, int]]


def _roll(count: int, sides: int, source: Source) -> Dice:
    return [(source(sides), sides) for _ in range(count)]


def _total(dice: Dice) -> int:
    return sum(face for face, _ in dice)


def roll_race(source: Source) -> tuple[str, Dice]:
    dice = _roll(1, 6, source)
    if _total(dice) < 6:
        return "human", dice
    dice += _roll(1, 6, source)
    return _RARER_RACES[dice[1][0] - 1], dice


def roll_age(race: str, source: Source, *, mature: bool) -> tuple[int, Dice]:
    count, *sides = _AGE_DICE[race]
    dice: Dice = []
    while _total(dice) < YOUNGEST:
        dice += _roll(count, sides[mature], source)
    return _total(dice), dice


def roll_crowns(source: Source) -> tuple[int, Dice]:
    dice = _roll(3, 6, source)
    return _total(dice), dice


def roll_weighted(weights: Sequence[int], source: Source) -> tuple[int, Dice]:
    """Which place in the list, by one die with a side for each unit of weight."""
    dice = _roll(1, sum(weights), source)
    return next(n for n, upto in enumerate(accumulate(weights)) if _total(dice) <= upto), dice
