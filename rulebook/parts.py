"""Each part of the rules that is one plain value: its name, and what it may hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebook.cliches import MAX_RATING
from rulebook.readings import READINGS
from rulebook.refusal import gettext_noop

Value = bool | int | str
_SWITCH: dict[Value, str] = {False: gettext_noop("Off"), True: gettext_noop("On")}


@dataclass(frozen=True, slots=True)
class Part:
    label: str
    choices: Mapping[Value, str] = field(default_factory=lambda: _SWITCH)
    numbers: range = range(0)


PARTS = {
    "reading": Part(
        gettext_noop("Reading a roll"), {key: reading.title for key, reading in READINGS.items()}
    ),
    "dice": Part(
        gettext_noop("Dice"),
        {
            "pool": gettext_noop("A handful of d6"),
            "one-die": gettext_noop("One die"),
            "funky": gettext_noop("Funky Dice"),
        },
    ),
    "checks": Part(
        gettext_noop("Checks"),
        {"ladder": gettext_noop("Against a number"), "opposed": gettext_noop("Always opposed")},
    ),
    "no_fit": Part(
        gettext_noop("No fitting Cliché"),
        {"six": gettext_noop("One die, which needs a 6"), "one-die": gettext_noop("One die")},
    ),
    "lent_dice": Part(gettext_noop("Lent dice")),
    "killing_blow": Part(gettext_noop("Killing Blow")),
    "critical": Part(
        gettext_noop("Critical Hits"),
        {"none": gettext_noop("Off"), "d6": gettext_noop("Cost d6 dice")},
        range(1, MAX_RATING + 1),
    ),
    "inappropriate": Part(gettext_noop("Inappropriate Clichés")),
    "teams": Part(
        gettext_noop("Teams"),
        {"pooled": gettext_noop("All dice pooled"), "leader": gettext_noop("A leader and helpers")},
    ),
    "heroes": Part(
        gettext_noop("Heroes"),
        {"budget": gettext_noop("Share out dice"), "careers": gettext_noop("Careers")},
    ),
    "budget": Part(gettext_noop("Dice for a new hero"), {}, range(1, 41)),
    "cap": Part(gettext_noop("Most dice in a new Cliché"), {}, range(1, MAX_RATING + 1)),
    "further_cliches": Part(gettext_noop("Further Clichés")),
    "specialties": Part(gettext_noop("Specialties")),
    "sidekicks": Part(gettext_noop("Sidekicks")),
    "hooks_and_tales": Part(gettext_noop("Hooks and Tales")),
    "lucky_shots": Part(gettext_noop("Lucky Shots")),
    "rerolls": Part(gettext_noop("Rerolls")),
    "side_pumping": Part(gettext_noop("Side-pumping")),
    "pumps": Part(gettext_noop("Pumps")),
    "advancement": Part(
        gettext_noop("Advancement"),
        {
            "none": gettext_noop("Off"),
            "half-even": gettext_noop("Half the dice even"),
            "all-even": gettext_noop("All the dice even"),
        },
    ),
    "fate": Part(gettext_noop("Fate Points")),
    "lethal": Part(gettext_noop("Lethal fights")),
    "magic": Part(gettext_noop("Magic")),
    "gore": Part(gettext_noop("Gore Die")),
    "gore_finisher": Part(gettext_noop("Gory finish")),
    "gore_hampers": Part(gettext_noop("Gore hampers")),
}

# The choices within a counter, and within a marked die.
REFILLS = {
    "never": gettext_noop("Never"),
    "session": gettext_noop("Each session"),
    "adventure": gettext_noop("Each adventure"),
}
COLOURS = {
    "black": gettext_noop("Black"),
    "white": gettext_noop("White"),
    "blue": gettext_noop("Blue"),
    "green": gettext_noop("Green"),
    "yellow": gettext_noop("Yellow"),
    "purple": gettext_noop("Purple"),
}
READ_WHEN = {
    "always": gettext_noop("In every roll of a hero"),
    "on-a-hit": gettext_noop("On a hit in a fight"),
}
