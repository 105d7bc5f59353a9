"""Rules as plain data: a preset's key, and only what differs from it. So they are stored."""

from collections.abc import Mapping
from dataclasses import asdict, fields, replace
from typing import Any

from rulebook.presets import PRESETS
from rulebook.rules import CounterRule, Difficulty, MarkedDie, Rules


def differing(before: Rules, after: Rules) -> list[str]:
    """The keys of the parts."""
    keys = (part.name for part in fields(Rules) if part.name != "base")
    return [key for key in keys if getattr(before, key) != getattr(after, key)]


def differences(rules: Rules) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(one) for key, one in value.items()}
        return [plain(one) for one in value] if isinstance(value, tuple) else value

    keys = differing(PRESETS[rules.base].rules, rules)
    values = asdict(rules) if keys else {}
    return {key: plain(values[key]) for key in keys}


def with_differences(base: str, stored: Mapping[str, Any]) -> Rules:
    """For what `differences` gave. Whatever a person wrote is checked first."""
    preset, values = PRESETS[base].rules, dict(stored)
    for key, kind in (("difficulties", Difficulty), ("counters", CounterRule)):
        if key in values:
            values[key] = tuple(kind(**one) for one in values[key])
    if (marked := values.get("marked_die")) is not None:
        values["marked_die"] = MarkedDie(**marked | {"table": tuple(marked["table"])})
    return replace(preset, **values) if values else preset
