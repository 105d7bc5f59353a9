"""The highest die wins, and on a tie the next."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from rulebook.dice import Die, Pool, compared
from rulebook.odds import Odds, highest_die
from rulebook.readings.base import Mark, Reading, die_by_die_marks
from rulebook.real_dice import any_size
from rulebook.real_dice.questions import casters
from rulebook.refusal import gettext_noop
from rulebook.sides import Side
from rulebook.verdicts import Verdict


class HighestDie(Reading):
    key = "highest-die"
    position = 1
    title = gettext_noop("Highest die")
    explanation = gettext_noop(
        "Only your highest die matters. If both sides have the same, compare the next highest, "
        "and so on."
    )
    ruling = gettext_noop("A side that runs out of dice loses, and if every die ties nobody does.")
    example = (6, 4, 2), (6, 4, 3)
    ladder = (
        (gettext_noop("Regular"), 4),
        (gettext_noop("Challenging"), 5),
        (gettext_noop("Heroic"), 6),
    )
    highest = 6
    reads_any_size = True
    meets = gettext_noop("The best die, %(score)s, meets Difficulty %(difficulty)s.")
    misses = gettext_noop("The best die, %(score)s, misses Difficulty %(difficulty)s.")

    def score(self, side: Side) -> int:
        return self.face(side, 0)

    def compare(self, first: Side, second: Side) -> Verdict:
        return self.break_tie(first, second)

    def marks(
        self, side: Side, values: Sequence[int], verdict: Verdict | None, won: bool
    ) -> list[Mark]:
        return die_by_die_marks(len(values), verdict.place if verdict else 0, won or not verdict)

    def real_faces(self, side: Side) -> Iterator[int]:
        # Magic goes only with a handful of d6.
        return super().real_faces(side) if casters(side) else any_size.faces(side)

    def faces_left_for(self, side: Side, die: Die) -> list[int]:
        if casters(side):
            return super().faces_left_for(side, die)
        return any_size.possible_faces(side, die)

    def chance_to_meet(self, pool: Pool, difficulty: int) -> Fraction:
        return highest_die.chance_to_meet(pool, difficulty) if difficulty > 0 else Fraction(1)

    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        top = max((die.sides for die in compared(pool)), default=0)
        reach = [self.chance_to_meet(pool, face) for face in range(top + 2)]
        return {face: reach[face] - reach[face + 1] for face in range(top + 1)}

    def odds(self, first: Pool, second: Pool) -> Odds:
        return highest_die.odds(first, second)

    def work(self, first: Pool, second: Pool) -> int:
        return highest_die.work(first, second)


READING = HighestDie()
