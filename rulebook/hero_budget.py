"""What a hero costs to make."""

from dataclasses import dataclass
from math import ceil

from rulebook.refusal import Refusal, gettext_noop

BUDGET = 10
MAX_STARTING_RATING = 4
LUCK_PER_DIE = 3


@dataclass(frozen=True, slots=True)
class Build:
    ratings: tuple[int, ...] = ()  # the hero's and the sidekicks', which cost the same
    lucky_shots: int = 0
    rerolls: int = 0

    @property
    def cost(self) -> int:
        luck = ceil(self.lucky_shots / LUCK_PER_DIE) + ceil(self.rerolls / LUCK_PER_DIE)
        return sum(self.ratings) + luck

    @property
    def dice_over_cap(self) -> int:
        return sum(max(rating - MAX_STARTING_RATING, 0) for rating in self.ratings)


def check_spending(before: Build, after: Build, budget: int) -> None:
    """Refuses a change that needs the GM. What the GM already granted may stay."""
    if after.dice_over_cap > before.dice_over_cap:
        raise Refusal(
            gettext_noop("A Cliché takes at most %(most)s dice. Only the GM can raise it higher."),
            most=MAX_STARTING_RATING,
        )
    if after.cost > max(budget, before.cost):
        raise Refusal(
            gettext_noop(
                "That makes %(cost)s dice, and you have %(budget)s to share out. "
                "Lower something else, or ask the GM."
            ),
            cost=after.cost,
            budget=budget,
        )
