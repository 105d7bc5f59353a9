"""Odds, by counting throws. They are exact unless a module says where it stops counting."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, slots=True)
class Odds:
    win: Fraction
    draw: Fraction
    lose: Fraction

    @classmethod
    def out_of(cls, throws: int, wins: int, draws: int) -> "Odds":
        return cls(*(Fraction(ways, throws) for ways in (wins, draws, throws - wins - draws)))
