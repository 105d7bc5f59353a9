"""Die by die: throws are counted a face at a time, from the highest down."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import prod

from rulebook.dice import Die, Pool, compared
from rulebook.odds import Odds, choices, sixes, ways_to_have_more
from rulebook.odds.ties import TieBreak

# For each number of dice that may show a face: (dice live afterwards, ways).
Steps = list[list[tuple[int, int]]]


def chance_to_meet(pool: Pool, difficulty: int) -> Fraction:
    def misses(die: Die) -> Fraction:
        below = (5 if difficulty <= 6 else die.sides) if die.six_only else difficulty - 1
        return Fraction(min(below, die.sides), die.sides)

    return 1 - prod(map(misses, compared(pool)), start=Fraction(1))


class _Counting:
    """One side's throws, counted a face at a time. `live` dice are known to be no higher."""

    def __init__(self, dice: Pool, most: int) -> None:
        odd = tuple(die for die in dice if die.six_only or die.explodes)
        self.most, self.odd = most, sixes.sixes_of(odd, most)
        self.sizes = Counter(die.sides for die in dice if not (die.six_only or die.explodes))
        self.throws = self.odd.throws * prod(size**count for size, count in self.sizes.items())
        self.at = cache(self._at)

    def _steps(self, face: int, live: int) -> Steps:
        live += self.sizes[face]
        if face != 6:
            return [[(live - shown, ways)] for shown, ways in enumerate(choices(live))]
        plain = Counter({(shown, live - shown): ways for shown, ways in enumerate(choices(live))})
        steps: Steps = [[] for _ in range(self.most + 1)]
        for (shown, left), ways in sixes.together(plain, self.odd.ways, self.most).items():
            steps[shown].append((left, ways))
        return steps

    def _at(self, face: int, live: int) -> tuple[Steps, list[int]]:
        """The steps, and for each the ways that the whole throw can go."""
        steps = self._steps(face, live)
        smaller = prod(size**count for size, count in self.sizes.items() if size < face)
        smaller *= self.odd.throws if face > 6 else 1
        endings = [smaller * sum(ways * (face - 1) ** n for n, ways in step) for step in steps]
        return steps, endings


def odds(first: Pool, second: Pool) -> Odds:
    """Whoever has more dice on the highest face where the counts differ wins."""
    first, second = compared(first), compared(second)
    most = sixes.most_worth_counting(first, second)
    ours, theirs = _Counting(first, most), _Counting(second, most)
    sizes = [6, *ours.sizes, *theirs.sizes]
    tied, wins, draws = Counter({(0, 0): 1}), 0, 0
    for face in range(max(sizes), min(sizes) - 1, -1):
        still_tied: Counter[tuple[int, int]] = Counter()
        for (our_live, their_live), ways in tied.items():
            our_steps, our_endings = ours.at(face, our_live)
            their_steps, their_endings = theirs.at(face, their_live)
            wins += ways * ways_to_have_more(our_endings, their_endings)
            for our_step, their_step in zip(our_steps, their_steps, strict=False):
                for our_left, our_ways in our_step:
                    for their_left, their_ways in their_step:
                        still_tied[our_left, their_left] += ways * our_ways * their_ways
        tied = still_tied
    tie_break = TieBreak()  # below the smallest die, those that are left are alike
    for live, ways in tied.items():
        won, drawn = tie_break.ways(min(sizes) - 1, *live)
        wins, draws = wins + ways * won, draws + ways * drawn
    return Odds.out_of(ours.throws * theirs.throws, wins, draws)


def work(first: Pool, second: Pool) -> int:
    if not (first and second):
        return 5 * len(first + second)
    fewer, more, uneven, at_six = sixes.size_of(first, second)
    faces = max(6, *(die.sides for die in first + second))
    return (
        (3 * (faces - 4) * (fewer + 4) + 2 * uneven) * (fewer + more) // 2 + more**2 // 2 + at_six
    )
