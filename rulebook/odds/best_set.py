"""The best of all faces times their counts, and on equal scores die by die.

A throw scores at most s if no face f shows more than s // f times, which is quick to count. Ties
are the slow part, so between large pools the rarest are not followed but shared out evenly.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from operator import mul, sub

from rulebook.dice import Pool, compared
from rulebook.odds import Odds, choices, sixes, ways_to_have_more

_FEW_THROWS = 6**20  # up to which every tie is followed
_RARE = 2 * 10**9  # a tie is rare if it comes once in so many throws
_ALL_RARE = 2 * 10**6  # and together, those that are not followed come no more often than this

# For each face from 0 to 5, and each number of dice that show no more than it: the ways.
Table = list[list[int]]
# By (our dice left, theirs, whether a face so far has made the score), the ways.
Tied = dict[tuple[int, int, bool], int]


@lru_cache(maxsize=1024)
def within(limits: tuple[int, ...], dice: int) -> list[int]:
    """The ways that 0, 1, … dice show the faces 1, 2, … each no more often than its limit."""
    if not limits:
        return [1] + [0] * dice
    lower, free, full = within(limits[:-1], dice), min(limits), min(sum(limits), dice)
    ways = [len(limits) ** n for n in range(free + 1)]
    ways += (
        sum(map(mul, choices(n)[: limits[-1] + 1], lower[n::-1])) for n in range(free + 1, full + 1)
    )
    return ways + [0] * (dice - full)


def _table(dice: int, score: int) -> Table:
    limits = tuple(min(score // face, dice) for face in range(1, 6))
    return [within(limits[:face], dice) for face in range(6)]


def _tables(dice: int, most: int) -> Iterator[tuple[int, Table]]:
    """Each score that so many low dice or so many sixes can make, with the ways to make no more."""
    scores = {face * count for face in range(1, 6) for count in range(dice + 1)}
    for score in sorted(scores.union(range(0, 6 * most + 1, 6))):
        yield score, _table(dice, score)


class _Side:
    def __init__(self, pool: Pool, most: int) -> None:
        thrown = sixes.sixes_of(pool, most)
        self.throws = thrown.throws
        self.low = max(low for _, low in thrown.ways)
        # For each number of sixes: (low dice, ways).
        self.sixes: list[list[tuple[int, int]]] = [[] for _ in range(most + 1)]
        for (count, low), ways in thrown.ways.items():
            self.sixes[count].append((low, ways))

    def up_to(self, score: int, table: Table) -> int:
        allowed = self.sixes[: score // 6 + 1]
        return sum(ways * table[5][low] for step in allowed for low, ways in step)


class _Count:
    def __init__(self, throws: int) -> None:
        self.throws, self.wins, self.draws, self.shared = throws, 0, 0, 0
        self.rare = throws // _RARE if throws > _FEW_THROWS else 0
        self.most_shared = throws // _ALL_RARE

    def shares(self, ways: int) -> bool:
        """Shares these out, if they are rare enough."""
        if ways > self.rare or self.shared + ways > self.most_shared:
            return False
        self.shared += ways
        return True


class _Tie:
    """Both sides making one score, followed from the sixes down."""

    def __init__(self, count: _Count, score: int, up_to: Table, below: Table) -> None:
        self.count, self.score = count, score
        exactly = [list(map(sub, *rows)) for rows in zip(up_to, below, strict=True)]
        self.rest = {True: up_to, False: exactly}  # by whether the score is already made

    def settle(self, ours: _Side, theirs: _Side) -> None:
        tied = self._sixes(ours, theirs)
        for face in range(5, 1, -1):
            tied = self._face(face, tied)
        for (a, b, _), ways in tied.items():  # only ones are left
            self.count.wins += ways * (a > b)
            self.count.draws += ways * (a == b)

    def _sixes(self, ours: _Side, theirs: _Side) -> Tied:
        tied: Tied = defaultdict(int)
        endings: tuple[list[int], list[int]] = [], []
        for shown in range(self.score // 6 + 1):
            made, steps = 6 * shown == self.score, (ours.sixes[shown], theirs.sixes[shown])
            for found, step in zip(endings, steps, strict=True):
                found.append(sum(ways * self.rest[made][5][low] for low, ways in step))
            for (a, our_ways), (b, their_ways) in product(*steps):
                tied[a, b, made] += our_ways * their_ways
        self.count.wins += ways_to_have_more(*endings)
        return tied

    def _endings(self, face: int, dice: int, made: bool) -> list[int]:
        """By how many of the dice show this face, the ways to end on the score."""
        limit, picks = self.score // face, choices(dice)
        ways = list(map(mul, picks[: limit + 1], self.rest[made][face - 1][dice::-1]))
        if limit <= dice and limit * face == self.score:
            ways[limit] = picks[limit] * self.rest[True][face - 1][dice - limit]
        return ways

    def _face(self, face: int, tied: Tied) -> Tied:
        still_tied: Tied = defaultdict(int)
        limit, short = divmod(self.score, face)
        for (a, b, made), ways in tied.items():
            rest = self.rest[made][face]
            if self.count.shares(ways * rest[a] * rest[b]):
                continue
            ours = self._endings(face, a, made)
            theirs = ours if a == b else self._endings(face, b, made)
            self.count.wins += ways * ways_to_have_more(ours, theirs)
            if face == 2:  # the rest are ones, of which whoever has more dice has more
                still_tied[a, b, made] = ways * sum(map(mul, ours, theirs))
                continue
            for shown, times in enumerate(map(mul, choices(a)[: limit + 1], choices(b))):
                if ours[shown] and theirs[shown]:
                    makes = made or (shown == limit and not short)
                    still_tied[a - shown, b - shown, makes] += ways * times
        return still_tied


def scores(pool: Pool) -> dict[int, Fraction]:
    most = sixes.most_worth_counting(pool)
    side, chances, below = _Side(pool, most), {}, 0
    for score, table in _tables(side.low, most):
        if (up_to := side.up_to(score, table)) > below:
            chances[score], below = Fraction(up_to - below, side.throws), up_to
    return chances


def chance_to_meet(pool: Pool, difficulty: int) -> Fraction:
    if difficulty < 1:
        return Fraction(1)
    side = _Side(pool, sixes.most_worth_counting(pool))
    return 1 - Fraction(side.up_to(difficulty - 1, _table(side.low, difficulty - 1)), side.throws)


def odds(first: Pool, second: Pool) -> Odds:
    most = sixes.most_worth_counting(compared(first), compared(second))
    ours, theirs = _Side(first, most), _Side(second, most)
    count, dice = _Count(ours.throws * theirs.throws), max(ours.low, theirs.low)
    below, we_had, they_had = [[0] * (dice + 1)] * 6, 0, 0
    for score, table in _tables(dice, most):
        we_have, they_have = ours.up_to(score, table), theirs.up_to(score, table)
        count.wins += (ours.throws - we_have) * (they_have - they_had)
        if not count.shares((we_have - we_had) * (they_have - they_had)):
            _Tie(count, score, table, below).settle(ours, theirs)
        if count.shares((ours.throws - we_have) * (theirs.throws - they_have)):
            break
        below, we_had, they_had = table, we_have, they_have
    return Odds.out_of(2 * count.throws, 2 * count.wins + count.shared, 2 * count.draws)


def work(first: Pool, second: Pool) -> int:
    fewer, more, uneven, at_six = sixes.size_of(first, second)
    return 20 * fewer * (fewer + more) + 200 * uneven + more**2 + at_six
