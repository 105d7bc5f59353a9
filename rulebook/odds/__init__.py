"""Odds, by counting throws. They are exact unless a module says where it stops counting."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate, chain, repeat
from math import comb
from operator import mul


@dataclass(frozen=True, slots=True)
class Odds:
    win: Fraction
    draw: Fraction
    lose: Fraction

    @classmethod
    def out_of(cls, throws: int, wins: int, draws: int) -> "Odds":
        return cls(*(Fraction(ways, throws) for ways in (wins, draws, throws - wins - draws)))


@cache
def choices(dice: int) -> tuple[int, ...]:
    """The ways to pick 0, 1, … of them."""
    return tuple(comb(dice, count) for count in range(dice + 1))


def ways_to_have_more(ours: Sequence[int], theirs: Sequence[int]) -> int:
    """Given each side's ways to have 0, 1, … of something."""
    fewer = list(accumulate(theirs))
    return sum(map(mul, ours[1:], chain(fewer, repeat(fewer[-1]))))
