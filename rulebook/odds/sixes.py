"""How many sixes a pool throws. Only there do exploding dice, and those that need a 6, differ."""

from collections import Counter
from itertools import product
from math import comb, prod
from typing import NamedTuple

from rulebook.dice import Pool, compared

# Sixes beyond one for each die and this many more are rarer than one throw in a thousand million.
_FURTHEST = 12

# By (sixes, dice that show 1 to 5 and count), the ways. Those dice's own faces are not counted.
Ways = Counter[tuple[int, int]]


class Sixes(NamedTuple):
    ways: Ways
    throws: int


def most_worth_counting(*pools: Pool) -> int:
    """More sixes than the other side has dice beat anything, unless theirs explode too."""
    endless = all(any(die.explodes for die in pool) for pool in pools)
    return max(map(len, pools)) + 1 + _FURTHEST * endless


def _kinds(pool: Pool) -> Counter[tuple[int, bool, bool]]:
    return Counter((die.sides, die.six_only, die.explodes) for die in compared(pool))


def sixes_of(pool: Pool, most: int) -> Sixes:
    """More than `most` count as that many. Dice that need no 6 have five sides or six."""
    ways, throws = Counter({(0, 0): 1}), 1
    for (sides, six_only, explodes), dice in _kinds(pool).items():
        theirs = _thrown(dice, sides, six_only)
        ways = together(ways, _exploded(theirs, most) if explodes else theirs, most)
        throws *= sides**dice * 6 ** (most * explodes)
    return Sixes(ways, throws)


def together(first: Ways, second: Ways, most: int) -> Ways:
    both: Ways = Counter()
    for ((a, a_low), a_ways), ((b, b_low), b_ways) in product(first.items(), second.items()):
        both[min(a + b, most), a_low + b_low] += a_ways * b_ways
    return both


def _thrown(dice: int, sides: int, six_only: bool) -> Ways:
    hits, misses = max(sides - 5, 0), min(sides, 5) if six_only else 1
    return Counter(
        {
            (n, 0 if six_only else dice - n): comb(dice, n) * hits**n * misses ** (dice - n)
            for n in range(dice + 1 if hits else 1)
        }
    )


def _exploded(thrown: Ways, most: int) -> Ways:
    """Out of 6 to the `most` times as many throws."""
    exploded: Ways = Counter()
    for (sixes, low), ways in thrown.items():
        further = [
            comb(n + sixes - 1, n) * 5**sixes * 6 ** (most - n - sixes)
            for n in range(most - sixes if sixes else 0)
        ]
        for n, times in enumerate([*further, 6**most - sum(further)]):
            exploded[sixes + n, low] += ways * times
    return exploded


class Size(NamedTuple):
    """What the time to compare two pools die by die grows with. The factors in use are measured."""

    fewer: int  # dice that need no 6, of the side with fewer
    more: int
    uneven: int  # pairs of numbers of such dice that equal sixes can leave, where those vary
    sixes: int  # microseconds, to count them and pair them up


def size_of(first: Pool, second: Pool) -> Size:
    most = most_worth_counting(first, second)
    plain = [sum(not die.six_only for die in pool) for pool in (first, second)]
    ours, theirs = _variety(first), _variety(second)
    uneven = min((min(plain) + 1) * (ours + theirs - 2), prod(count + 1 for count in plain))
    steps = _steps(first, most) + _steps(second, most) + most * ours * theirs
    return Size(min(plain), max(plain), uneven, steps * 2 // 3)


def _variety(pool: Pool) -> int:
    """How many different numbers of low dice can go with one number of sixes."""
    plain = sum(not die.six_only for die in pool)
    return 1 + (plain if any(die.explodes for die in pool) else min(plain, len(pool) - plain))


def _steps(pool: Pool, most: int) -> int:
    steps, found = 0, 1
    for (_, six_only, explodes), dice in _kinds(pool).items():
        rows = (dice + 1) * (most - dice // 2 if explodes else 1)
        steps += 4 * rows + found * (most if six_only and explodes else rows)
        found = min(found * rows, most * _variety(pool))
    return steps
