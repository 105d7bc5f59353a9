"""Whether dice came up as evenly as fair ones do, by Pearson's chi-square test."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

LEAST_EXPECTED = 5  # of each face, below which the test's chances are not to be trusted
_MOST_FACES = 20
_BANDS = 10


@dataclass(frozen=True, slots=True)
class Band:
    """One face, or for a die with very many a run of them."""

    low: int
    high: int
    rolled: int
    expected: float


@dataclass(frozen=True, slots=True)
class Spread:
    """How the dice of one size came up."""

    sides: int
    bands: tuple[Band, ...]

    @property
    def count(self) -> int:
        return sum(band.rolled for band in self.bands)

    @property
    def needed(self) -> int:
        """The fewest dice that can be tested."""
        narrowest = min(band.high - band.low + 1 for band in self.bands)
        return math.ceil(LEAST_EXPECTED * self.sides / narrowest)

    @property
    def chi_square(self) -> float:
        return sum((band.rolled - band.expected) ** 2 / band.expected for band in self.bands)


class Finding(StrEnum):
    TOO_FEW = "too-few"
    FAIR = "fair"
    STREAKY = "streaky"  # odd by itself, but not among so many tests
    UNUSUAL = "unusual"
    SUSPECT = "suspect"


def spread_of(sides: int, faces: Mapping[int, int]) -> Spread:
    """`faces` says how often each came up."""
    parts = sides if sides <= _MOST_FACES else _BANDS
    rolled = Counter[int]()
    for face, times in faces.items():
        rolled[(face * parts - 1) // sides] += times
    edges = [(n * sides // parts, (n + 1) * sides // parts) for n in range(parts)]
    bands = (
        Band(below + 1, high, rolled[n], rolled.total() * (high - below) / sides)
        for n, (below, high) in enumerate(edges)
    )
    return Spread(sides, tuple(bands))


def tail(chi_square: float, freedom: int) -> float:
    """The chance of a statistic at least so large. Whole degrees of freedom make it a short sum."""
    if chi_square <= 0:
        return 1.0
    half, odd = chi_square / 2, freedom % 2
    powers = (n + odd / 2 for n in range(freedom // 2))
    terms = (math.exp(a * math.log(half) - half - math.lgamma(a + 1)) for a in powers)
    return min(odd * math.erfc(math.sqrt(half)) + math.fsum(terms), 1.0)


def chance_of(spreads: Iterable[Spread]) -> float | None:
    """That fair dice are at least so uneven, over every size rolled often enough to tell."""
    tested = [spread for spread in spreads if spread.count >= spread.needed]
    if not tested:
        return None
    freedom = sum(len(spread.bands) - 1 for spread in tested)
    return tail(sum(spread.chi_square for spread in tested), freedom)


def finding(chance: float | None, tests: int) -> Finding:
    """Somebody is always the unluckiest, so the bar rises with the number tested (Bonferroni)."""
    if chance is None:
        return Finding.TOO_FEW
    if chance * tests < 0.001:
        return Finding.SUSPECT
    if chance * tests < 0.05:
        return Finding.UNUSUAL
    return Finding.STREAKY if chance < 0.05 else Finding.FAIR
