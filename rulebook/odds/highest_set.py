"""The highest face times its count, and on equal scores die by die."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product
from math import comb

from rulebook.dice import Pool, compared
from rulebook.odds import Odds, sixes
from rulebook.odds.ties import TieBreak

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
    tie_break = TieBreak()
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
            won, drawn = tie_break.ways(best - 1, a, b)
            wins, draws = wins + ways * their_ways * won, draws + ways * their_ways * drawn
    return Odds.out_of(our_throws * their_throws, wins, draws)


def work(first: Pool, second: Pool) -> int:
    fewer, more, uneven, at_six = sixes.size_of(first, second)
    return (3 * fewer + uneven) * (fewer + more) + more**2 // 2 + at_six
