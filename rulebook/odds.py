"""Exact odds, by counting throws a face at a time from the highest down."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb, prod

from rulebook.dice import Pool, compared


@dataclass(frozen=True, slots=True)
class Odds:
    win: Fraction
    draw: Fraction
    lose: Fraction


def chance_to_meet(pool: Pool, difficulty: int) -> Fraction:
    def misses(sides: int, six_only: bool) -> Fraction:
        return Fraction(5, 6) if six_only else Fraction(min(difficulty - 1, sides), sides)

    return 1 - prod((misses(die.sides, die.six_only) for die in compared(pool)), start=Fraction(1))


class _Counting:
    """One side's throws, counted a face at a time. `live` dice are known to be no higher."""

    def __init__(self, pool: Pool) -> None:
        dice = compared(pool)
        self.six_only = sum(die.six_only for die in dice)
        self.sizes = Counter(die.sides for die in dice if not die.six_only)
        self.throws = prod(die.sides for die in dice)
        self.top = max((die.sides for die in dice), default=0)

    def steps(self, face: int, live: int) -> list[list[tuple[int, int]]]:
        """For each number of dice that may show this face: (dice live afterwards, ways)."""
        live += self.sizes[face]
        picky = self.six_only if face == 6 else 0
        steps: list[list[tuple[int, int]]] = [[] for _ in range(live + picky + 1)]
        for sixes in range(picky + 1):
            ways = comb(picky, sixes) * 5 ** (picky - sixes)
            for shown in range(live + 1):
                steps[sixes + shown].append((live - shown, ways * comb(live, shown)))
        return steps

    def endings(self, face: int, steps: list[list[tuple[int, int]]]) -> list[int]:
        """For each number showing this face, the ways that the whole throw can go."""
        smaller = prod(size**count for size, count in self.sizes.items() if size < face)
        smaller *= 6**self.six_only if face > 6 else 1
        return [smaller * sum(ways * (face - 1) ** live for live, ways in step) for step in steps]


def work(first: Pool, second: Pool) -> int:
    """Roughly how many steps `die_by_die` takes."""
    faces = max((die.sides for die in (*first, *second)), default=0)
    picky = prod(1 + sum(die.six_only for die in pool) for pool in (first, second))
    return faces * (min(len(first), len(second)) + 1) * (len(first) + len(second)) * picky


def die_by_die(first: Pool, second: Pool) -> Odds:
    """Whoever has more dice on the highest face where the counts differ wins."""
    ours, theirs = _Counting(first), _Counting(second)
    tied, wins = Counter({(0, 0): 1}), 0
    for face in range(max(ours.top, theirs.top), 0, -1):
        still_tied: Counter[tuple[int, int]] = Counter()
        for (our_live, their_live), ways in tied.items():
            our_steps, their_steps = ours.steps(face, our_live), theirs.steps(face, their_live)
            fewer = [0, *accumulate(theirs.endings(face, their_steps))]
            for shown, endings in enumerate(ours.endings(face, our_steps)):
                wins += ways * endings * fewer[min(shown, len(fewer) - 1)]
            for our_step, their_step in zip(our_steps, their_steps, strict=False):
                for our_left, our_ways in our_step:
                    for their_left, their_ways in their_step:
                        still_tied[our_left, their_left] += ways * our_ways * their_ways
        tied = still_tied
    throws = ours.throws * theirs.throws
    win, draw = Fraction(wins, throws), Fraction(tied[0, 0], throws)
    return Odds(win, draw, 1 - win - draw)
