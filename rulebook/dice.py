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
    APART = "apart"  # rolled beside the pool, and never compared


@dataclass(frozen=True, slots=True)
class Die:
    kind: DieKind = DieKind.CLICHE
    sides: int = 6
    face: int = 0  # 0 while it is still in the hand
    owner: int = 0  # a place among the members of its side
    gore: bool = False
    six_only: bool = False  # any other face is as good as no die
    explodes: bool = False
    chain: tuple[int, ...] = ()  # what an exploding 6 showed next; only its sixes count

    @property
    def value(self) -> int:
        """What it counts as in a comparison, 0 being nothing."""
        void = self.kind is DieKind.APART or (self.six_only and self.face != 6)
        return 0 if void else self.face


Pool = tuple[Die, ...]


def compared(pool: Iterable[Die]) -> Pool:
    return tuple(die for die in pool if die.kind is not DieKind.APART)


def laid_out(pool: Iterable[Die]) -> Pool:
    """From the die that counts most to the one that counts least."""
    return tuple(sorted(pool, key=lambda die: (-die.value, die.kind is DieKind.APART, -die.face)))


def _rolled(die: Die, source: Source) -> Die:
    faces = [source(die.sides)]
    while die.explodes and faces[-1] == 6:
        faces.append(source(6))
    return replace(die, face=faces[0], chain=tuple(faces[1:]))


def throw(pool: Iterable[Die], source: Source) -> Pool:
    return laid_out([_rolled(die, source) for die in pool])
