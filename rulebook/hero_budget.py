"""What a hero costs to make. It is reckoned in points, of which a six-sided die costs six."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.cliches import Rated
from rulebook.refusal import Refusal, gettext_noop
from rulebook.rules import Rules

LUCK_PER_DIE = 3
POINTS_PER_DIE = 6

_OVER_CAP = gettext_noop("A Cliché takes at most %(most)s dice. Only the GM can raise it higher.")
_TOO_MANY_DICE = gettext_noop(
    "That makes %(cost)s dice, and you have %(budget)s to share out. "
    "Lower something else, or ask the GM."
)
_TOO_MANY_POINTS = gettext_noop(
    "That makes %(cost)s points, and you have %(budget)s to share out. "
    "Lower something else, or ask the GM."
)
_STORY_SPENT = gettext_noop(
    "What that earned you is spent. Lower something before you clear it, or ask the GM."
)


def count_stories(*texts: str) -> int:
    return sum(any(map(str.isalnum, text)) for text in texts)


@dataclass(frozen=True, slots=True)
class Build:
    """Only what is in force, since a part that is switched off costs and earns nothing."""

    cliches: tuple[Rated, ...] = ()  # the hero's and the sidekicks', which cost the same
    lucky_shots: int = 0
    rerolls: int = 0
    stories: int = 0  # a Hook is one, and a Tale another

    @classmethod
    def under(
        cls,
        rules: Rules,
        cliches: Iterable[Rated],
        of_sidekicks: Iterable[Rated] = (),
        *,
        lucky_shots: int = 0,
        rerolls: int = 0,
        hook: str = "",
        tale: str = "",
    ) -> "Build":
        counted = [*cliches, *(of_sidekicks if rules.sidekicks else ())]
        return cls(
            tuple(cliche.under(rules) for cliche in counted),
            lucky_shots * rules.lucky_shots,
            rerolls * rules.rerolls,
            count_stories(hook, tale) * rules.hooks_and_tales,
        )

    @property
    def points(self) -> int:
        luck = sum(-(-bought // LUCK_PER_DIE) for bought in (self.lucky_shots, self.rerolls))
        dice = sum(c.rating * c.sides * (2 if c.double_pump else 1) for c in self.cliches)
        return dice + luck * POINTS_PER_DIE

    @property
    def cost(self) -> int:
        """In dice, which serves where all have six sides."""
        return self.points // POINTS_PER_DIE

    def spent(self, rules: Rules) -> int:
        """Like `allowed` and `unspent`, in points with Funky Dice and otherwise in dice."""
        return self.points if rules.funky else self.cost

    def allowed(self, rules: Rules) -> int:
        return (rules.budget + self.stories) * (POINTS_PER_DIE if rules.funky else 1)

    def unspent(self, rules: Rules) -> int:
        return self.allowed(rules) - self.spent(rules)

    def dice_over(self, cap: int) -> int:
        return sum(max(cliche.rating - cap, 0) for cliche in self.cliches)


def check_spending(before: Build, after: Build, rules: Rules) -> None:
    """Refuses a change that needs the GM. What the GM already granted may stay."""
    if after.dice_over(rules.cap) > before.dice_over(rules.cap):
        raise Refusal(_OVER_CAP, most=rules.cap)
    if after.unspent(rules) >= min(before.unspent(rules), 0):
        return
    if after.stories < before.stories:
        raise Refusal(_STORY_SPENT)
    message = _TOO_MANY_POINTS if rules.funky else _TOO_MANY_DICE
    raise Refusal(message, cost=after.spent(rules), budget=after.allowed(rules))
