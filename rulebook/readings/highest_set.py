"""The Highest Die: a roll scores its best face times the number showing it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from rulebook.dice import Pool
from rulebook.odds import Odds, highest_set
from rulebook.readings.sets import SetReading
from rulebook.real_dice.handful import Handful
from rulebook.refusal import gettext_noop
from rulebook.sides import Side


class HighestSet(SetReading):
    key = "highest-set"
    position = 2
    title = gettext_noop("Highest die, times its count")
    explanation = gettext_noop(
        "A roll scores its highest face times the number of dice that show it."
    )
    ruling = gettext_noop(
        "Lower faces never score, however many match. On equal scores, compare the dice from the "
        "top down."
    )
    example = (4, 4, 3, 2), (6, 1)
    ladder = (
        (gettext_noop("Regular"), 5),
        (gettext_noop("Challenging"), 6),
        (gettext_noop("Heroic"), 10),
    )

    def scoring_set(self, side: Side) -> tuple[int, int]:
        if not side.real:
            faces = list(self.faces(side))
            return (faces[0], faces.count(faces[0])) if faces else (0, 0)
        self.ask_for_sixes(dice := Handful(side))
        best = dice.read[0]
        return (best, dice.count(best) + dice.further) if best else (0, 0)

    def ask_for_faces(self, dice: Handful) -> Iterator[int]:
        faces = super().ask_for_faces(dice)
        if best := next(faces, 0):
            yield best
            dice.count(best)
            yield from faces

    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        return highest_set.scores(pool)

    def odds(self, first: Pool, second: Pool) -> Odds:
        return highest_set.odds(first, second)

    def work(self, first: Pool, second: Pool) -> int:
        return highest_set.work(first, second)


READING = HighestSet()
