"""The sections of the Rules page: when each is in force, and which parts are changed there."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from django.utils.translation import gettext_noop as _

from campaigns.models import Campaign
from rulebook.parts import Value
from rulebook.rules import Rules


@dataclass(frozen=True, slots=True)
class Section:
    id: str  # which the log's Rule links point at, and the name of its partial
    file: str
    title: str
    parts: tuple[str, ...] = ()
    holds: Callable[[Rules], object] = lambda rules: True
    offer: str = ""  # what it would bring, for a GM who does not play with it
    first: Mapping[str, Value] = field(default_factory=dict)  # what adding it starts from
    grim: bool = False
    stays: bool = False  # on the page, with something to say even when it does not hold

    @property
    def template(self) -> str:
        return f"rules/sections/{self.file}.html#{self.id}"


def _switched(
    id: str, file: str, title: str, offer: str, *parts: str, grim: bool = False
) -> Section:
    """One that is in force while the first of its parts is on."""
    return Section(id, file, title, parts, attrgetter(parts[0]), offer, {parts[0]: True}, grim)


_HEROES = (
    "heroes",
    "further_cliches",
    "budget",
    "cap",
    "specialties",
    "sidekicks",
    "hooks_and_tales",
)
_ALL = (
    Section("heroes", "heroes", _("Heroes"), _HEROES),
    Section("careers", "heroes", _("Changing career"), holds=attrgetter("careers")),
    Section("pool", "rolling", _("Your dice"), ("dice", "lucky_shots", "side_pumping")),
    Section("score", "rolling", _("Reading a roll"), ("reading",)),
    _switched(
        "pumps", "rolling", _("Pumps"), _("Roll more dice now, and lose them after."), "pumps"
    ),
    _switched("reroll", "rolling", _("Rerolls"), _("Spend one to throw again."), "rerolls"),
    Section("hopeless", "rolling", _("A hopeless weapon")),
    Section("no-fit", "rolling", _("No fitting Cliché"), ("no_fit",)),
    _switched(
        "lent",
        "rolling",
        _("Lent dice"),
        _("2 more dice for everyone, when someone has no fitting Cliché."),
        "lent_dice",
    ),
    Section(
        "checks",
        "rolling",
        _("Checks"),
        ("checks", "difficulties"),
        attrgetter("ladder"),
        _("Roll against a Difficulty, with nobody opposing."),
        {"checks": "ladder"},
    ),
    Section("obstacles", "rolling", _("Obstacles")),
    Section("combat", "fights", _("Fights")),
    Section("teams", "fights", _("Teams"), ("teams",)),
    _switched(
        "inappropriate",
        "fights",
        _("Inappropriate Clichés"),
        _("The wrong Cliché for the job takes 3 dice when it wins."),
        "inappropriate",
    ),
    Section(
        "critical",
        "fights",
        _("Critical Hits"),
        ("critical",),
        lambda rules: rules.critical != "none",
        _("More than twice the loser’s score costs them more dice."),
        {"critical": "d6"},
    ),
    _switched(
        "killing-blow",
        "fights",
        _("Killing Blow"),
        _("Winning with a 6 can cost the loser 2 or 3 dice."),
        "killing_blow",
        grim=True,
    ),
    _switched(
        "gore",
        "fights",
        _("The Gore Die"),
        _("A red die says how messy a hit was."),
        "gore",
        "gore_finisher",
        "gore_hampers",
        grim=True,
    ),
    Section("fate", "fights", _("Lethal fights"), ("lethal", "fate"), grim=True),
    Section("recovery", "heroes", _("Recovery")),
    Section(
        "advancement",
        "heroes",
        _("Advancement"),
        ("advancement",),
        attrgetter("advances"),
        _("Clichés can grow when an adventure ends."),
        {"advancement": "half-even"},
        stays=True,
    ),
    _switched(
        "magic", "table", _("Magic"), _("Six schools, and sixes that let Chaos in."), "magic"
    ),
    Section("chaos", "table", _("A caster’s sixes"), holds=attrgetter("magic")),
    Section(
        "counters",
        "additions",
        _("Counters"),
        ("counters",),
        attrgetter("counters"),
        _("A number on every hero’s sheet, such as Corruption or Ammunition."),
    ),
    Section(
        "marked-die",
        "additions",
        _("A marked die"),
        ("marked_die",),
        attrgetter("marked_die"),
        _("A coloured die with a table of your own. It can raise a counter."),
    ),
    Section(
        "table-rules",
        "additions",
        _("Table rules"),
        ("table_rules",),
        attrgetter("table_rules"),
        _("Anything else, in your own words."),
    ),
    Section("rooms", "table", _("Rooms")),
    Section("real-dice", "table", _("Real dice")),
    Section("free-rolls", "table", _("Any other dice")),
    Section("gm", "table", _("The GM decides")),
)
SECTIONS = {section.id: section for section in _ALL}
_BY_PART = {part: section for section in _ALL for part in section.parts}


class Option(NamedTuple):
    """A part with no section of its own, which a GM would look for under Add a rule."""

    value: Value
    title: str
    offer: str


OPTIONS = {
    "dice": Option("funky", _("Funky Dice"), _("Clichés of d8 up to d30, bought with points.")),
    "hooks_and_tales": Option(True, _("Hooks and Tales"), _("A flaw and a past each earn a die.")),
    "lucky_shots": Option(True, _("Lucky Shots"), _("Spend one for a die more.")),
    "specialties": Option(True, _("Specialties"), _("2 more dice in one corner of a Cliché.")),
    "side_pumping": Option(True, _("Side-pumping"), _("Borrow dice from your other Clichés.")),
    "sidekicks": Option(True, _("Sidekicks"), _("A companion made from the hero’s own dice.")),
    "fate": Option(True, _("Fate Points"), _("Three chances to cheat death.")),
}


def suits(section: Section, campaign: Campaign) -> bool:
    """Whether the campaign's settings allow for it, whatever its rules."""
    return (
        campaign.real_dice if section.id == "real-dice" else not (section.grim and campaign.family)
    )


def in_force(campaign: Campaign, rules: Rules) -> list[Section]:
    return [one for one in _ALL if suits(one, campaign) and (one.stays or one.holds(rules))]


def section_of(part: str, campaign: Campaign) -> str:
    """The id of the one that explains it, if that is on the page."""
    section = _BY_PART[part]
    return section.id if section in in_force(campaign, campaign.rules) else ""
