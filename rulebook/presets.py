"""The rules that a campaign can start from.

Campaigns, rolls and files store only what differs from a preset, so no preset's parts may change.
"""

from dataclasses import dataclass, replace

from rulebook.refusal import gettext_noop
from rulebook.rules import Rules


@dataclass(frozen=True, slots=True)
class Preset:
    title: str
    summary: str
    rules: Rules


_RISUS = Rules(
    base="risus",
    reading="sum",
    lent_dice=True,
    inappropriate=True,
    teams="leader",
    specialties=False,
    sidekicks=False,
    lucky_shots=False,
    rerolls=False,
    side_pumping=False,
    advancement="none",
)
_WARHAMMER = Rules(
    base="warhammer",
    reading="highest-set",
    checks="opposed",
    no_fit="one-die",
    critical="d6",
    heroes="careers",
    specialties=False,
    lucky_shots=False,
    rerolls=False,
    side_pumping=False,
    advancement="none",
    fate=True,
    lethal=True,
    magic=True,
    gore=True,
    gore_hampers=True,
)
_ALL = (
    Preset(
        gettext_noop("Darkworm Colt"),
        gettext_noop("Roll a handful of six-sided dice. The highest die wins."),
        Rules(),
    ),
    Preset(
        gettext_noop("No-Pool"),
        gettext_noop("Roll one die of twice your rating: a (4) rolls a d8."),
        replace(Rules(), base="no-pool", dice="one-die"),
    ),
    Preset(
        gettext_noop("Warhammer"),
        gettext_noop(
            "Careers, Fate Points and Chaos. Score your best face times how many show it."
        ),
        _WARHAMMER,
    ),
    Preset(
        gettext_noop("Classic Risus"),
        gettext_noop("Add your dice up. Teams have a leader, and the wrong Cliché hits hardest."),
        _RISUS,
    ),
    Preset(
        gettext_noop("Evens Up"),
        gettext_noop(
            "D. Stahler’s Risus with no adding up: count the evens, and roll sixes again."
        ),
        replace(_RISUS, base="evens-up", reading="evens"),
    ),
)
PRESETS = {preset.rules.base: preset for preset in _ALL}
DEFAULT = Rules().base
