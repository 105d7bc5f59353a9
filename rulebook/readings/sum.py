"""A roll is the sum of its dice."""

from rulebook.readings.base import Mark
from rulebook.readings.totals import TotalReading
from rulebook.refusal import gettext_noop


class Sum(TotalReading):
    key = "sum"
    position = 4
    title = gettext_noop("Sum")
    explanation = gettext_noop(
        "Add your dice up. The higher sum wins, and equal sums are a stand-off."
    )
    example = (6, 2, 1), (5, 5)
    ladder = (
        (gettext_noop("Easy"), 5),
        (gettext_noop("Professional"), 10),
        (gettext_noop("Heroic"), 15),
        (gettext_noop("Masterly"), 20),
        (gettext_noop("Superhuman"), 30),
    )
    reads_any_size = True
    losing_mark = Mark.SEEN
    target = gettext_noop("Target Number %(difficulty)s")
    meets = gettext_noop("%(score)s meets Target Number %(difficulty)s.")
    misses = gettext_noop("%(score)s misses Target Number %(difficulty)s.")
    question = gettext_noop("What do the dice add up to?")
    question_with_helpers = gettext_noop(
        "What do the dice add up to? A pale die adds 6 if it shows 6 or more, and else nothing."
    )

    def worth(self, value: int) -> int:
        return value


READING = Sum()
