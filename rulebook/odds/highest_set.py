"""The highest face times its count, and on equal scores die by die."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import comb

from rulebook.dice import Pool, compared
from rulebook.odds import Odds, sixes

# By (best face, how many show it), then by how many dice are lower: the ways, not counting theirs.
Sets = dict[tuple[int, int], Counter[int]]


def _sets(pool: Pool, most: int) -> tuple[Sets, int]:
    """Every way that the pool can come up, and how many there are."""
    thrown = sixes.sixes_of(pool, most)
    sets: Sets = defaultdict(Counter)
    for (count, low), ways in thrown.ways.items():
        if count or not low:
            sets[6 if count else 0, count][low] += ways
            continue
        for best, showing in product(range(1, 6), range(1, low + 1)):
            sets[best, showing][low - showing] += ways * comb(low, showing)
    return sets, thrown.throws


def _totals(sets: Sets) -> dict[tuple[int, int], int]:
    """By (score, best face), which is the order in which they rank."""
    return {
        (best * count, best): sum(ways * (best - 1) ** lower for lower, ways in rest.items())
        for (best, count), rest in sets.items()
    }


def scores(pool: Pool) -> dict[int, Fraction]:
    sets, throws = _sets(pool, sixes.most_worth_counting(pool))
    found: Counter[int] = Counter()
    for (score, _best), ways in _totals(sets).items():
        found[score] += ways
    return {score: Fraction(ways, throws) for score, ways in found.items()}


def odds(first: Pool, second: Pool) -> Odds:
    @cache
    def showing(face: int, dice: int) -> tuple[list[int], list[int], list[int]]:
        """By how many show `face` and none more: which do, all the ways, and those with fewer."""
        which = [comb(dice, k) for k in range(dice + 1)]
        ways = [times * (face - 1) ** (dice - k) for k, times in enumerate(which)]
        return which, ways, [0, *accumulate(ways)]

    @cache
    def tie_break(face: int, a: int, b: int) -> tuple[int, int]:
        """The ways that a dice beat, and equal, b dice when none is above `face`."""
        if face <= 0:
            return 0, int(a == b == 0)
        if face == 1:
            return int(a > b), int(a == b)
        (ours, ways, _), (theirs, _, fewer) = showing(face, a), showing(face, b)
        wins, draws = sum(times * fewer[min(k, b + 1)] for k, times in enumerate(ways)), 0
        for k in range(min(a, b) + 1):
            later, times = tie_break(face - 1, a - k, b - k), ours[k] * theirs[k]
            wins, draws = wins + times * later[0], draws + times * later[1]
        return wins, draws

    most = sixes.most_worth_counting(compared(first), compared(second))
    (ours, our_throws), (theirs, their_throws) = _sets(first, most), _sets(second, most)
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
    return Odds.out_of(our_throws * their_throws, wins, draws)


def work(first: Pool, second: Pool) -> int:
    fewer, more, uneven, at_six = sixes.size_of(first, second)
    return (3 * fewer + uneven) * (fewer + more) + more**2 // 2 + at_six
