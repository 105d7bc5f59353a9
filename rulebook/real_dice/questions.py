"""The questions that several readings put."""

from collections.abc import Sequence

from rulebook.dice import compared
from rulebook.refusal import gettext_noop
from rulebook.sides import Ask, Question, Side

LONGEST_CHAINS = 11  # further sixes that one caster can report

_BEST = gettext_noop("What is the best die?")
_NEXT = gettext_noop("A tie! What is the next best die?")
_BEST_WITH_PALE = gettext_noop(
    "What is the best die? A pale die counts as 6 if it shows 6 or more, and else not at all."
)
_NEXT_WITH_PALE = gettext_noop(
    "A tie! What is the next best die? "
    "A pale die counts as 6 if it shows 6 or more, and else not at all."
)


def face_at(side: Side, place: int, options: Sequence[int]) -> int:
    """The best die's face at 0, the next at 1 and so on. 0 means that no more count."""
    mixed = len({die.six_only for die in compared(side.dice)}) > 1
    best, later = (_BEST_WITH_PALE, _NEXT_WITH_PALE) if mixed else (_BEST, _NEXT)
    return side.answer(Question(Ask.FACE, tuple(options) or (0,), later if place else best, place))


def casters(side: Side) -> list[int]:
    return sorted({die.owner for die in side.dice if die.explodes})


def casters_sixes(side: Side, caster: int, options: range, prompt: str) -> tuple[int, int]:
    """Those first thrown, and the further ones."""
    if not (thrown := side.answer(Question(Ask.SIXES, options, prompt, caster))):
        return 0, 0
    prompt = gettext_noop("Roll each 6 of %(name)s until it is no 6. How many more sixes?")
    return thrown, side.answer(Question(Ask.MORE, range(LONGEST_CHAINS + 1), prompt, caster))
