"""A roll scores the best that any face makes, times the number of dice showing it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction

from rulebook.dice import Pool
from rulebook.odds import Odds, best_set
from rulebook.readings.sets import SetReading
from rulebook.real_dice.handful import FACES, Handful, Limits
from rulebook.refusal import gettext_noop
from rulebook.sides import Ask, Question, Side

_WHICH = gettext_noop("Multiply each face by the number of dice that show it. Which face is best?")
_WHICH_WITH_PALE = gettext_noop(
    "Multiply each face by the number of dice that show it. Which face is best? "
    "A pale die counts only if it shows 6."
)
_WHICH_WITH_BOTH = gettext_noop(
    "Multiply each face by the number of dice that show it. Which face is best? "
    "Further sixes count too, and so does a pale die if it shows 6."
)
_WHICH_AFTER_A_SPELL = gettext_noop(
    "Multiply each face by the number of dice that show it. Which face is best? "
    "Further sixes count too."
)


class BestSet(SetReading):
    key = "best-set"
    position = 3
    title = gettext_noop("Best set")
    explanation = gettext_noop(
        "Multiply each face by the number of dice that show it, and score the best of those. So "
        "three threes are worth more than a lone 6. On equal scores, compare the dice from the "
        "top down."
    )
    example = (5, 3, 3, 3), (6, 4, 4)
    ladder = (
        (gettext_noop("Regular"), 5),
        (gettext_noop("Challenging"), 6),
        (gettext_noop("Heroic"), 10),
    )

    def scoring_set(self, side: Side) -> tuple[int, int]:
        if side.real:
            return _real_set(Handful(side))
        sets = Counter(self.faces(side)).items()
        return max(sets, key=lambda one: (one[0] * one[1], one[0]), default=(0, 0))

    def ask_for_sixes(self, dice: Handful) -> None:
        dice.count_casters_sixes(place=6)

    def ask_for_faces(self, dice: Handful) -> Iterator[int]:
        _real_set(dice)
        yield from dice.remaining_faces()

    def told(self, side: Side) -> list[int]:
        return self.known(side).known_faces()

    def chance_to_meet(self, pool: Pool, difficulty: int) -> Fraction:
        return best_set.chance_to_meet(pool, difficulty)

    def scores(self, pool: Pool) -> Mapping[int, Fraction]:
        return best_set.scores(pool)

    def odds(self, first: Pool, second: Pool) -> Odds:
        return best_set.odds(first, second)

    def work(self, first: Pool, second: Pool) -> int:
        return best_set.work(first, second)


def _real_set(dice: Handful) -> tuple[int, int]:
    """Of two sets that score alike, the player may name either."""

    def being_best(face: int, thrown: int) -> Limits:
        score = face * (thrown + dice.further * (face == 6))
        limits = {other: (0, score // other - dice.further * (other == 6)) for other in FACES}
        return limits | {face: (thrown, thrown)}

    def counts(face: int) -> Iterator[int]:
        return (n for n in range(1, len(dice.dice) + 1) if dice.allows(being_best(face, n)))

    # Sixes come first where they must be rolled again, or nothing else can count.
    dice.count_casters_sixes(place=6)
    if not dice.plain and not dice.count(6, place=6):
        return 0, 0
    pale = any(die.six_only for die in dice.dice)
    prompt = _WHICH_WITH_PALE if pale else _WHICH
    if dice.further:
        prompt = _WHICH_WITH_BOTH if pale else _WHICH_AFTER_A_SPELL
    face = dice.side.answer(Question(Ask.SET, [f for f in FACES if any(counts(f))], prompt))
    thrown = dice.count(face, list(counts(face)))
    dice.narrow(being_best(face, thrown))
    return face, thrown + dice.further * (face == 6)


READING = BestSet()
