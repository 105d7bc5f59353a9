"""The highest die wins, and on a tie the next."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rulebook import odds
from rulebook.dice import Pool, compared
from rulebook.readings.base import Mark, Reading, die_by_die_marks
from rulebook.refusal import gettext_noop
from rulebook.sides import Side
from rulebook.verdicts import Verdict


class HighestDie(Reading):
    key = "highest-die"
    position = 1
    title = gettext_noop("Highest die")
    explanation = gettext_noop(
        "Only your highest die matters. If both sides have the same, compare the next highest, "
        "and so on. A side that runs out of dice loses, and if every die ties nobody does."
    )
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

    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        top = max((die.sides for die in compared(pool)), default=0)
        reach = [Fraction(1), *(odds.chance_to_meet(pool, n) for n in range(1, top + 2))]
        return {face: reach[face] - reach[face + 1] for face in range(top + 1)}

    def odds(self, first: Pool, second: Pool) -> odds.Odds:
        return odds.die_by_die(first, second)

    def work(self, first: Pool, second: Pool) -> int:
        return odds.work(first, second)


READING = HighestDie()
