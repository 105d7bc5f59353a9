"""A roll counts its even faces, and every 6 is rolled again."""

from rulebook.dice import Die
from rulebook.readings.base import Mark
from rulebook.readings.totals import TotalReading
from rulebook.refusal import gettext_noop
from rulebook.sides import Side


class Evens(TotalReading):
    key = "evens"
    position = 5
    title = gettext_noop("Count the evens")
    explanation = gettext_noop(
        "Each die that shows 2, 4 or 6 scores one. Roll every 6 again, for as long as it comes up "
        "6, and count those rolls as well. The higher count wins, and equal counts are a "
        "stand-off. A die that needs a 6 is rolled again too, and scores only its sixes."
    )
    example = (4, 2, 2, 1), (5, 4, 3)
    ladder = (
        (gettext_noop("Simple"), 1),
        (gettext_noop("Tricky"), 2),
        (gettext_noop("Hard"), 3),
        (gettext_noop("Daunting"), 4),
        (gettext_noop("Heroic"), 5),
        (gettext_noop("Legendary"), 6),
    )
    rolls_sixes_again = True
    losing_mark = Mark.SEEN
    meets = gettext_noop("The count of evens, %(score)s, meets Difficulty %(difficulty)s.")
    misses = gettext_noop("The count of evens, %(score)s, misses Difficulty %(difficulty)s.")

    def worth(self, value: int) -> int:
        return 1 - value % 2

    def chained(self, die: Die, face: int) -> int:
        return die.showing(face)

    def prompt(self, side: Side) -> str:
        if any(die.six_only for die in side.dice):
            return gettext_noop(
                "How many evens, with every 6 rolled again and those rolls counted? "
                "On a pale die only sixes count."
            )
        return gettext_noop("How many evens, with every 6 rolled again and those rolls counted?")


READING = Evens()
