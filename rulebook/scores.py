"""The Highest Die: a roll scores its best face times the number showing it. And its exact odds."""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import comb, prod

from rulebook.dice import Pool
from rulebook.odds import Odds
from rulebook.sides import Side
from rulebook.verdicts import Verdict, Why, die_by_die

# When both sides explode, runs of sixes longer than this are counted as this long.
_FURTHEST = 14

# By (best face, how many show it), then by how many dice are lower: the ways, not counting theirs.
Sets = dict[tuple[int, int], Counter[int]]


def score(side: Side) -> int:
    return prod(side.best_set())


def compare(first: Side, second: Side) -> Verdict:
    scores = score(first), score(second)
    if scores[0] == scores[1]:
        return replace(die_by_die(first, second), scores=scores)
    return Verdict(int(scores[1] > scores[0]), Why.SCORE, scores=scores)


def is_critical(winner: int, loser: int) -> bool:
    return winner > 2 * loser


def _further_sixes(sixes: int, room: int, scale: int) -> list[int]:
    """The ways, out of 6 to the `scale`, of 0, 1, … further sixes. The last is `room` or more."""
    ways = [
        comb(n + sixes - 1, n) * 5**sixes * 6 ** (scale - n - sixes)
        for n in range(room if sixes else 0)
    ]
    return [*ways, 6**scale - sum(ways)]


def _sets(pool: Pool, most: int) -> tuple[Sets, int]:
    """Every way that the pool can come up, counting more than `most` sixes as that many."""
    dice, exploding = len(pool), sum(die.explodes for die in pool)
    scale = most if exploding else 0
    sets: Sets = defaultdict(Counter)
    for best, count in product(range(1, 6), range(1, dice + 1)):
        sets[best, count][dice - count] = comb(dice, count) * 6**scale
    for wild, tame in product(range(exploding + 1), range(dice - exploding + 1)):
        thrown, count = comb(exploding, wild) * comb(dice - exploding, tame), wild + tame
        for further, ways in enumerate(_further_sixes(wild, most - count, scale) if count else ()):
            sets[6, count + further][dice - count] += thrown * ways
    return sets if pool else {(0, 0): Counter({0: 1})}, 6 ** (dice + scale)


def _totals(sets: Sets) -> dict[tuple[int, int], int]:
    """By (score, best face), which is the order in which they rank."""
    return {
        (best * count, best): sum(ways * (best - 1) ** lower for lower, ways in rest.items())
        for (best, count), rest in sets.items()
    }


def _both(first: Pool, second: Pool) -> tuple[Sets, Sets, int]:
    most = max(len(first), len(second)) + 1
    most += _FURTHEST * all(any(die.explodes for die in pool) for pool in (first, second))
    (ours, our_throws), (theirs, their_throws) = _sets(first, most), _sets(second, most)
    return ours, theirs, our_throws * their_throws


def work(first: Pool, second: Pool) -> int:
    """In the units of `odds.work`."""
    exploding = [1 + sum(die.explodes for die in pool) for pool in (first, second)]
    return 12 * max(len(first), len(second)) ** 2 * prod(exploding)


def odds(first: Pool, second: Pool) -> Odds:
    @cache
    def tie_break(face: int, a: int, b: int) -> tuple[int, int]:
        """The ways that a dice beat, and equal, b dice when none is above `face`."""
        if face <= 0:
            return 0, int(a == b == 0)
        fewer = [0, *accumulate(comb(b, k) * (face - 1) ** (b - k) for k in range(b + 1))]
        wins = sum(comb(a, k) * (face - 1) ** (a - k) * fewer[min(k, b + 1)] for k in range(a + 1))
        draws = 0
        for k in range(min(a, b) + 1):
            later, ways = tie_break(face - 1, a - k, b - k), comb(a, k) * comb(b, k)
            wins, draws = wins + ways * later[0], draws + ways * later[1]
        return wins, draws

    ours, theirs, throws = _both(first, second)
    our_totals, their_totals = _totals(ours), _totals(theirs)
    wins = draws = below = 0
    for rank in sorted(our_totals | their_totals):
        wins += our_totals.get(rank, 0) * below
        below += their_totals.get(rank, 0)
    for best, count in ours.keys() & theirs.keys():
        for (a, ways), (b, their_ways) in product(
            ours[best, count].items(), theirs[best, count].items()
        ):
            won, drawn = tie_break(best - 1, a, b)
            wins, draws = wins + ways * their_ways * won, draws + ways * their_ways * drawn
    return Odds(*(Fraction(ways, throws) for ways in (wins, draws, throws - wins - draws)))


def critical_chance(first: Pool, second: Pool) -> Fraction:
    """For pools that do not explode."""
    ours, theirs, throws = _both(first, second)
    pairs = product(_totals(ours).items(), _totals(theirs).items())
    return Fraction(sum(a * b for ((x, _), a), ((y, _), b) in pairs if is_critical(x, y)), throws)
