"""What is stored holds only its differences from a preset, so no preset may ever change."""

from dataclasses import asdict

import pytest

from rulebook.presets import PRESETS

DARKWORM = {
    "reading": "highest-die",
    "dice": "pool",
    "checks": "ladder",
    "difficulties": (),
    "no_fit": "six",
    "critical": "none",
    "teams": "pooled",
    "heroes": "budget",
    "budget": 10,
    "cap": 4,
    "advancement": "half-even",
    "counters": (),
    "marked_die": None,
    "table_rules": "",
}
DARKWORM_ON = {"specialties", "sidekicks", "lucky_shots", "rerolls", "side_pumping"}
RISUS = DARKWORM | {"reading": "sum", "teams": "leader", "advancement": "none"}
RISUS_ON = {"lent_dice", "inappropriate"}
WARHAMMER = DARKWORM | {
    "reading": "highest-set",
    "checks": "opposed",
    "no_fit": "one-die",
    "critical": "d6",
    "heroes": "careers",
    "advancement": "none",
}
# Each with its choices, the switches that are on, and its Difficulties.
PINNED = {
    "darkworm": (DARKWORM, DARKWORM_ON, [4, 5, 6]),
    "no-pool": (DARKWORM | {"dice": "one-die"}, DARKWORM_ON, [4, 5, 6]),
    "warhammer": (WARHAMMER, {"sidekicks", "fate", "lethal", "magic", "gore", "gore_hampers"}, []),
    "risus": (RISUS, RISUS_ON, [5, 10, 15, 20, 30]),
    "evens-up": (RISUS | {"reading": "evens"}, RISUS_ON, [1, 2, 3, 4, 5, 6]),
}


@pytest.mark.parametrize("key", PRESETS | PINNED)
def test_a_presets_parts_never_change(key):
    rules, (choices, switched_on, ladder) = PRESETS[key].rules, PINNED[key]
    rules.check()
    parts = {part: value for part, value in asdict(rules).items() if value is not False}
    assert parts == {"base": key, **choices, **dict.fromkeys(switched_on, True)}
    assert [step.number for step in rules.ladder] == ladder
