"""What readings share in which every die adds something to a total, and equal totals stand off."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from rulebook.dice import Die, Pool, compared
from rulebook.odds import Odds
from rulebook.readings.base import UNREAD, Reading
from rulebook.sides import Ask, Question, Side
from rulebook.verdicts import Verdict, Why

_FURTHEST = 12  # sixes in a row on one die


class TotalReading(Reading):
    question: str  # for real dice
    question_with_helpers: str

    @abstractmethod
    def worth(self, value: int) -> int:
        """What a die adds."""

    def score(self, side: Side) -> int:
        if not side.real:
            return sum(map(self.worth, self.faces(side)))
        dice = compared(side.dice)
        ends = [(min(ways), max(ways)) for ways in map(self._ways, dice)]
        helped = any(die.six_only for die in dice)
        options = range(sum(low for low, _ in ends), sum(high for _, high in ends) + 1)
        prompt = self.question_with_helpers if helped else self.question
        return side.answer(Question(Ask.TOTAL, options, prompt))

    def break_tie(self, first: Side, second: Side) -> Verdict:
        return Verdict(None, Why.EQUAL)

    def counted(self, side: Side, values: Sequence[int]) -> list[bool]:
        return [value == UNREAD or self.worth(value) > 0 for value in values]

    def _ways(self, die: Die) -> Counter[int]:
        """By what it adds. A run of sixes is cut off at `_FURTHEST`."""
        again = die.explodes or self.rolls_sixes_again
        ways: Counter[int] = Counter()
        for face in range(1, die.sides + 1):
            if not (again and face == 6):
                ways[self.worth(die.showing(face))] += 6**_FURTHEST if again else 1
        for sixes in range(1, _FURTHEST + 1 if again else 0):
            for face in range(1, 7 if sixes == _FURTHEST else 6):
                total = sixes * self.worth(6) + self.worth(self.chained(die, face))
                ways[total] += 6 ** (_FURTHEST - sixes)
        return ways

    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        totals = Counter({0: 1})
        for ways in map(self._ways, compared(pool)):
            so_far, totals = totals, Counter()
            for total, count in so_far.items():
                for more, times in ways.items():
                    totals[total + more] += count * times
        throws = totals.total()
        return {total: Fraction(count, throws) for total, count in totals.items()}

    def odds(self, first: Pool, second: Pool) -> Odds:
        ours, theirs = self.scores(first), self.scores(second)
        win = draw = below = Fraction(0)
        for total in sorted({*ours, *theirs}):
            win += ours.get(total, 0) * below
            draw += ours.get(total, 0) * theirs.get(total, 0)
            below += theirs.get(total, 0)
        return Odds(win, draw, 1 - win - draw)

    def work(self, first: Pool, second: Pool) -> int:
        return sum(sum(die.sides for die in pool) ** 2 for pool in (first, second)) // 8
