"""A change to the rules that someone has in mind, while others may be changing them too."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from rulebook.house_rules import differing
from rulebook.presets import PRESETS
from rulebook.rules import CounterRule, Rules

ADDITIONS = ("counters", "marked_die", "table_rules")  # the parts that belong to no preset


@dataclass(frozen=True, slots=True)
class Proposal:
    seen: Rules  # as they stood on its author's screen
    parts: Mapping[str, Any] = field(default_factory=dict)
    counters: Mapping[str, CounterRule | None] = field(default_factory=dict)  # None removes one

    def applied_to(self, rules: Rules) -> Rules:
        rules = replace(rules, **self.parts)
        counters = {counter.key: counter for counter in rules.counters} | dict(self.counters)
        return replace(rules, counters=tuple(filter(None, counters.values())))

    def overwritten(self, rules: Rules) -> list[str]:
        """The parts in which it would write over a change that its author has not seen."""
        seen = self.seen
        keys = [
            k for k, new in self.parts.items() if getattr(rules, k) not in (getattr(seen, k), new)
        ]
        lost = (rules.counter(k) not in (seen.counter(k), new) for k, new in self.counters.items())
        return keys + ["counters"] * any(lost)


def of_parts(seen: Rules, **parts: Any) -> Proposal:
    """Only of those that differ, so that the rest of a form overwrites nothing."""
    return Proposal(seen, {key: parts[key] for key in differing(seen, replace(seen, **parts))})


def of_whole(seen: Rules, wanted: Rules, keeping: tuple[str, ...] = ()) -> Proposal:
    keys = (part.name for part in fields(Rules) if part.name not in keeping)
    return Proposal(seen, {key: getattr(wanted, key) for key in keys})


def of_preset(seen: Rules, base: str) -> Proposal:
    return of_whole(seen, PRESETS[base].rules, keeping=ADDITIONS)
