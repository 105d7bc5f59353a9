"""Totals to which each die adds something, and of which the higher wins."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from operator import add, mul

from rulebook.odds import Odds, ways_to_have_more

Ways = tuple[int, ...]  # of 0, of 1, and so on
_FINEST = 10**15  # parts that the chances of endless sixes are kept in


@lru_cache(maxsize=128)
def added_up(dice: tuple[Ways, ...], endless: bool) -> Ways:
    """Where sixes are `endless` the ways would be too, so the rarest totals are left out."""
    totals = [1]
    for die in dice:
        so_far, totals = totals, [0] * (len(totals) + len(die) - 1)
        for more, times in enumerate(die):
            if times:
                span = slice(more, more + len(so_far))
                totals[span] = map(add, totals[span], map(mul, so_far, repeat(times)))
        if endless and (throws := sum(totals)) > _FINEST:
            while totals[-1] * _FINEST < throws:
                totals.pop()
            totals = [-(-ways * _FINEST // throws) for ways in totals]
    return tuple(totals)


def odds(ours: Sequence[int], theirs: Sequence[int]) -> Odds:
    wins, draws = ways_to_have_more(ours, theirs), sum(map(mul, ours, theirs))
    return Odds.out_of(sum(ours) * sum(theirs), wins, draws)
