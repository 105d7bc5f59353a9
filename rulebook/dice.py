"""Dice, in the hand and on the table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

# Given a number of sides, returns a face from 1 to that number.
Source = Callable[[int], int]


class Kind(StrEnum):
    CLICHE = "cliche"
    SPECIALTY = "specialty"
    GEAR = "gear"
    LUCKY = "lucky"


@dataclass(frozen=True, slots=True)
class Die:
    kind: Kind = Kind.CLICHE
    sides: int = 6
    face: int = 0  # 0 while it is still in the hand


Pool = tuple[Die, ...]


def throw(pool: Iterable[Die], source: Source) -> Pool:
    """Rolls the dice and lays them out from the highest down."""
    rolled = [replace(die, face=source(die.sides)) for die in pool]
    return tuple(sorted(rolled, key=lambda die: -die.face))
