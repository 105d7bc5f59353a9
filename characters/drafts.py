"""Adding characters and their parts to a campaign, within its limits and the budget."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebook.cliches import Rated
from rulebook.hero_budget import Build


@dataclass(frozen=True)
class HeroDraft:
    """A hero before they are saved."""

    name: str
    cliches: Sequence[Rated]
    specialty: str = ""
    specialty_of: int = 0  # a place in `cliches`
    sidekicks: dict[str, list[Rated]] = field(default_factory=dict)
    lucky_shots: int = 0
    rerolls: int = 0
    description: str = ""
    more: dict[str, Any] = field(default_factory=dict)  # any other fields of the character

    @property
    def build(self) -> Build:
        everything = [*self.cliches, *(c for theirs in self.sidekicks.values() for c in theirs)]
        return Build(tuple(c.rating for c in everything), self.lucky_shots, self.rerolls)
