"""A roll is the sum of its dice."""

from rulebook.readings.base import Mark
from rulebook.readings.totals import TotalReading
from rulebook.real_dice.questions import casters
from rulebook.refusal import gettext_noop
from rulebook.sides import Side


class Sum(TotalReading):
    key = "sum"
    position = 4
    title = gettext_noop("Sum")
    explanation = gettext_noop("Add your dice up. The higher sum wins.")
    ruling = gettext_noop("Equal sums are a stand-off.")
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
    question_after_a_spell = gettext_noop(
        "What do the dice add up to? Each further 6 adds 6, and a face that ends a run of sixes "
        "adds nothing."
    )
    question_with_both = gettext_noop(
        "What do the dice add up to? Each further 6 adds 6, and a face that ends a run of sixes "
        "adds nothing. A pale die adds only its sixes."
    )

    def prompt(self, side: Side) -> str:
        pale = any(die.six_only for die in side.dice)
        if any(self.sixes(side, caster) for caster in casters(side)):
            return self.question_with_both if pale else self.question_after_a_spell
        return self.question_with_helpers if pale else self.question

    def worth(self, value: int) -> int:
        return value


READING = Sum()
