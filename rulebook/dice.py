"""Dice, in the hand and on the table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

# Given a number of sides, returns a face from 1 to that number.
Source = Callable[[int], int]


class DieKind(StrEnum):
    CLICHE = "cliche"
    SPECIALTY = "specialty"
    GEAR = "gear"
    LUCKY = "lucky"
    BORROWED = "borrowed"
    SPELL = "spell"  # the bonus for direct damage
    PUMP = "pump"
    LENT = "lent"  # by the GM, to everyone in a contest
    SPENT = "spent"  # bought with a counter
    EXTRA = "extra"  # for one roll, for no reason that the rules know of
    APART = "apart"  # rolled beside the pool, and never compared


@dataclass(frozen=True, slots=True)
class Die:
    kind: DieKind = DieKind.CLICHE
    sides: int = 6
    face: int = 0  # 0 while it is still in the hand
    owner: int = 0  # a place among the members of its side
    gore: bool = False
    six_only: bool = False  # 6 or more counts as 6, and any other face is as good as no die
    explodes: bool = False
    chain: tuple[int, ...] = ()  # what a 6 showed when it was rolled again
    marked: bool = False

    def showing(self, face: int) -> int:
        """What it counts as with that face up, 0 being nothing."""
        if self.kind is DieKind.APART:
            return 0
        return 6 * (face >= 6) if self.six_only else face

    @property
    def value(self) -> int:
        return self.showing(self.face)


Pool = tuple[Die, ...]


def compared(pool: Iterable[Die]) -> Pool:
    return tuple(die for die in pool if die.kind is not DieKind.APART)


def laid_out(pool: Iterable[Die]) -> Pool:
    """From the die that counts most to the one that counts least."""
    return tuple(sorted(pool, key=lambda die: (-die.value, die.kind is DieKind.APART, -die.face)))


def _rolled(die: Die, source: Source, sixes_again: bool) -> Die:
    faces = [source(die.sides)]
    again = die.explodes or (sixes_again and die.kind is not DieKind.APART)
    while again and faces[-1] == 6:
        faces.append(source(6))
    return replace(die, face=faces[0], chain=tuple(faces[1:]))


def throw(pool: Iterable[Die], source: Source, *, sixes_again: bool = False) -> Pool:
    return laid_out([_rolled(die, source, sixes_again) for die in pool])
