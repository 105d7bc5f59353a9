"""What readings share in which every die adds something to a total, and equal totals stand off."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from rulebook.dice import Die, Pool, compared
from rulebook.odds import Odds, totals
from rulebook.readings.base import UNREAD, Reading
from rulebook.real_dice import questions
from rulebook.real_dice.totals import Fall, possible_best, possible_totals
from rulebook.refusal import gettext_noop
from rulebook.sides import Ask, Question, Side
from rulebook.verdicts import Verdict, Why

_FURTHEST = 14  # sixes in a row on one die, which a longer run counts as


class TotalReading(Reading):
    @abstractmethod
    def worth(self, value: int) -> int:
        """What a die that counts adds."""

    @abstractmethod
    def prompt(self, side: Side) -> str:
        """Asks for the total of real dice."""

    def _adds(self, value: int) -> int:
        return self.worth(value) if value else 0

    def score(self, side: Side) -> int:
        if not side.real:
            return sum(map(self.worth, self.faces(side)))
        options = tuple(possible_totals(self._real_falls(side, {})))
        return side.answer(Question(Ask.TOTAL, options, self.prompt(side)))

    def break_tie(self, first: Side, second: Side) -> Verdict:
        return Verdict(None, Why.EQUAL)

    def counted(self, side: Side, values: Sequence[int]) -> list[bool]:
        return [value == UNREAD or self.worth(value) > 0 for value in values]

    def real_sixes(self, side: Side, caster: int) -> tuple[int, int]:
        own = sum(die.owner == caster and die.explodes for die in side.dice)
        prompt = gettext_noop("How many sixes did %(name)s throw at first?")
        return questions.casters_sixes(side, caster, range(own + 1), prompt)

    def real_faces(self, side: Side) -> Iterator[int]:
        """No verdict needs them, so only the casters' sixes or else the best die."""
        total = self.score(side)
        if sixes := sum(self.sixes(side, caster) for caster in questions.casters(side)):
            yield from [6] * sixes
            return
        dice = self._real_falls(side, {die: side.shown(die) for die in side.dice})
        if best := questions.face_at(side, 0, possible_best(dice, total)):
            yield best

    def faces_left_for(self, side: Side, die: Die) -> list[int]:
        total, shown = self.score(side), {one: side.shown(one) for one in side.dice}
        told = set(self.told(side))

        def can_show(face: int) -> bool:
            best = possible_best(self._real_falls(side, shown | {die: face}), total)
            return bool(best) and told <= set(best)

        return list(filter(can_show, range(1, 7)))

    def _real_falls(self, side: Side, shown: Mapping[Die, int]) -> list[list[Fall]]:
        """How each die can have come up, given the casters' sixes and any face `shown`."""
        sixes = {caster: self.real_sixes(side, caster) for caster in questions.casters(side)}
        kinds, found = {die: list(self._falls(die)) for die in set(side.dice)}, []
        # A caster's dice are alike, so the sixes are dealt to those that are known or free to be.
        for die in sorted(compared(side.dice), key=lambda d: {6: 0, 0: 1}.get(shown.get(d, 0), 2)):
            falls = kinds[die]
            if die.explodes:
                thrown, further = sixes[die.owner]
                sixes[die.owner] = max(thrown - 1, 0), 0
                lows = [fall for fall in falls if fall.face != 6]
                falls = self._runs(die, 1 + further) if thrown else lows
            found.append([fall for fall in falls if shown.get(die, 0) in (0, fall.face)])
        return found

    def _runs(self, die: Die, sixes: int) -> list[Fall]:
        """So many sixes in a row, and each face that can end them."""
        ends = (self._adds(self.chained(die, face)) for face in range(1, 6))
        return [Fall(6, 6, sixes * self.worth(6) + end) for end in ends]

    def _falls(self, die: Die) -> Counter[Fall]:
        """Each with its ways."""
        values = {face: die.showing(face) for face in range(1, die.sides + 1)}
        falls = [Fall(face, value, self._adds(value)) for face, value in values.items()]
        if die.sides < 6 or not (die.explodes or self.rolls_sixes_again):
            return Counter(falls)
        ways = Counter({fall: 5 * 6 ** (_FURTHEST - 1) for fall in falls if fall.face != 6})
        for sixes in range(1, _FURTHEST + 1):
            for fall in self._runs(die, sixes):
                ways[fall] += 5 * 6 ** (_FURTHEST - 1 - sixes) if sixes < _FURTHEST else 1
        return ways

    def _adding(self, die: Die) -> totals.Ways:
        ways: Counter[int] = Counter()
        for fall, times in self._falls(die).items():
            ways[fall.adds] += times
        return tuple(ways[adds] for adds in range(max(ways) + 1))

    def _is_endless(self, pool: Pool) -> bool:
        return self.rolls_sixes_again or any(die.explodes for die in pool)

    def _ways(self, pool: Pool) -> totals.Ways:
        dice = compared(pool)
        kinds = {die: self._adding(die) for die in set(dice)}
        return totals.added_up(tuple(kinds[die] for die in dice), self._is_endless(dice))

    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        throws = sum(ways := self._ways(pool))
        return {total: Fraction(count, throws) for total, count in enumerate(ways) if count}

    def odds(self, first: Pool, second: Pool) -> Odds:
        return totals.odds(self._ways(first), self._ways(second))

    def work(self, first: Pool, second: Pool) -> int:
        def of(pool: Pool) -> int:
            again = sum(die.explodes or self.rolls_sixes_again for die in pool)
            falls = sum(2 if die.six_only else die.sides for die in pool) + again * _FURTHEST
            most = sum(self.worth(die.showing(die.sides) or 6) for die in pool)
            return falls * (most + 20 * self.worth(6) * bool(again)) // 18

        return of(first) + of(second)
