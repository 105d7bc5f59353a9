"""What a reading must say, and what most of them say alike.

A reading owns all that follows from it: the score and verdict, the odds, the questions for real
dice, which dice counted, and its words.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from itertools import count, islice

from rulebook.dice import Die, DieKind, Pool, Source, compared, throw
from rulebook.odds import Odds
from rulebook.real_dice.handful import FACES, Handful
from rulebook.real_dice.questions import casters
from rulebook.refusal import Words, gettext_noop
from rulebook.sides import Ask, Side, Unanswered
from rulebook.verdicts import Verdict, Why

UNREAD = -1  # the value of a real die that nobody needed to read


class Mark(StrEnum):
    DECIDED = "decided"
    COUNTED = "counted"
    SEEN = ""
    IDLE = "idle"


class Reading(ABC):
    key: str  # stored in campaigns, rolls and files, so it can never change
    position: int  # among the choices
    title: str
    explanation: str  # its paragraph on the rules page
    ruling = ""  # what Highdie adds to that, where its author is silent
    example: tuple[tuple[int, ...], tuple[int, ...]]  # two throws of d6, which that page works out
    ladder: tuple[tuple[str, int], ...]  # the Difficulties that suit it, each a name and a number
    highest: int | None = None  # the best that any handful of d6 can score, if there is a best
    reads_any_size = False  # of die, and not only d6
    rolls_sixes_again = False  # everyone's, and not only a caster's
    losing_mark = Mark.COUNTED  # for the dice that made a score that did not win
    target = gettext_noop("Difficulty %(difficulty)s")
    meets = gettext_noop("%(score)s meets Difficulty %(difficulty)s.")
    misses = gettext_noop("%(score)s misses Difficulty %(difficulty)s.")

    @abstractmethod
    def score(self, side: Side) -> int:
        """What a check and a Critical Hit go by."""

    @abstractmethod
    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        """The chance of each."""

    @abstractmethod
    def odds(self, first: Pool, second: Pool) -> Odds: ...

    @abstractmethod
    def work(self, first: Pool, second: Pool) -> int:
        """About how many microseconds `odds` takes, or against no dice `chance_to_meet`."""

    def chance_to_meet(self, pool: Pool, difficulty: int) -> Fraction:
        chances = self.scores(pool).items()
        return sum((chance for score, chance in chances if score >= difficulty), Fraction(0))

    def throw(self, pool: Sequence[Die], source: Source) -> Pool:
        return throw(pool, source, sixes_again=self.rolls_sixes_again)

    def compare(self, first: Side, second: Side) -> Verdict:
        scores = self.score(first), self.score(second)
        if scores[0] == scores[1]:
            return replace(self.break_tie(first, second), scores=scores)
        return Verdict(int(scores[1] > scores[0]), Why.SCORE, scores=scores)

    def break_tie(self, first: Side, second: Side) -> Verdict:
        """Die by die, from the best down."""
        for place in count():
            ours, theirs = self.has(first, place), self.has(second, place)
            if not (ours and theirs):
                break
            if difference := self.face(first, place) - self.face(second, place):
                return Verdict(int(difference < 0), Why.HIGHER, place)
        if ours or theirs:
            return Verdict(int(theirs), Why.RAN_OUT, place)
        return Verdict(None, Why.STAND_OFF, place)

    def tally(self, side: Side) -> Words:
        """The score, with how it came about."""
        return Words("%(score)s", score=self.score(side))

    def chained(self, die: Die, face: int) -> int:
        """What a face counts as that came up when a 6 was rolled again."""
        return 6 if face == 6 else 0

    def counted(self, side: Side, values: Sequence[int]) -> list[bool]:
        """For the values that are shown, whether each is part of the score."""
        return [value != UNREAD for value in values]

    def marks(
        self, side: Side, values: Sequence[int], verdict: Verdict | None, won: bool
    ) -> list[Mark]:
        """`values` run from the best down, and leave out dice that count as nothing."""
        counted = self.counted(side, values)
        if not verdict or verdict.why in (Why.SCORE, Why.EQUAL):
            scoring = Mark.DECIDED if won else self.losing_mark
            return [scoring if one else Mark.IDLE for one in counted]
        marks = die_by_die_marks(len(values), verdict.place, won)
        return [
            Mark.COUNTED if one and mark is not Mark.DECIDED else mark
            for one, mark in zip(counted, marks, strict=True)
        ]

    def face(self, side: Side, place: int) -> int:
        """The best die's face at 0, the next at 1 and so on; 0 when no more count."""
        return next(islice(self.faces(side), place, None), 0)

    def has(self, side: Side, place: int) -> bool:
        """Whether a die counts there, which for most real dice needs no asking."""
        plain = sum(not die.six_only for die in compared(side.dice)) if side.real else 0
        return place < plain or self._reaches(side, place, 1)

    def shows_six(self, side: Side) -> bool:
        """Or more, on a die that counts."""
        return 6 in map(side.shown, compared(side.dice)) or self._reaches(side, 0, 6)

    def _reaches(self, side: Side, place: int, least: int) -> bool:
        """Real dice are not asked for the face there if every answer would come to the same."""
        try:
            return self.face(side, place) >= least
        except Unanswered as need:
            answers = {option >= least for option in need.question.options}
            if (need.question.ask, need.question.place, len(answers)) != (Ask.FACE, place, 1):
                raise
            return answers.pop()

    def faces(self, side: Side) -> Iterator[int]:
        """Those that count, from the best down."""
        if side.real:
            return self.real_faces(side)
        values = (value for die in side.dice for value in self.values(die) if value)
        return iter(sorted(values, reverse=True))

    def values(self, die: Die) -> list[int]:
        return [die.value, *(self.chained(die, face) for face in die.chain)]

    def sixes(self, side: Side, caster: int) -> int:
        if side.real:
            return sum(self.real_sixes(side, caster))
        return sum(len(die.chain) for die in side.dice if die.owner == caster)

    def ask_for_sixes(self, dice: Handful) -> None:
        """As far as the casters'."""
        if dice.next_face() == 6:
            dice.count_casters_sixes()

    def ask_for_faces(self, dice: Handful) -> Iterator[int]:
        """From the best down, each only when it is wanted."""
        if best := dice.next_face():
            yield best
            if best == 6:
                dice.count_casters_sixes()
            yield from dice.remaining_faces()

    def known(self, side: Side) -> Handful:
        """All that the answers so far say."""
        dice = Handful(side)
        with suppress(Unanswered):
            list(self.ask_for_faces(dice))
        return dice

    def real_faces(self, side: Side) -> Iterator[int]:
        return self.ask_for_faces(Handful(side))

    def real_sixes(self, side: Side, caster: int) -> tuple[int, int]:
        """A caster's sixes as thrown, and the further ones."""
        if caster not in casters(side):
            return 0, 0
        self.ask_for_sixes(dice := Handful(side))
        return dice.casters.get(caster, (0, 0))

    def told(self, side: Side) -> list[int]:
        """The faces of real dice that are known, from the best down."""
        faces: list[int] = []
        with suppress(Unanswered):
            faces.extend(self.real_faces(side))
        return faces

    def possible_faces(self, side: Side, die: Die) -> list[int]:
        """What the real Gore Die or a marked die can show, given what has been told."""
        faces = [] if die.kind is DieKind.APART else self.faces_left_for(side, die)
        return faces or list(FACES)  # answers that contradict each other must not stop the game

    def faces_left_for(self, side: Side, die: Die) -> list[int]:
        """`possible_faces`, for a die that is compared."""
        return self.known(side).possible_faces(die)


def die_by_die_marks(dice: int, deciding: int, won: bool) -> list[Mark]:
    marks = [*[Mark.SEEN] * deciding, Mark.DECIDED if won else Mark.SEEN, *[Mark.IDLE] * dice]
    return marks[:dice]
