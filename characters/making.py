"""Adding characters and their parts to a campaign, within its limits and the budget."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Max, Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.actions import Action
from campaigns.models import Campaign
from characters.models import Character, Cliche, Colour, Gear
from formats.character_sheets import sheet
from rulebook.cliches import MAX_NAME, Rated
from rulebook.hero_budget import Build, check_spending
from rulebook.origins import FATE_POINTS
from rulebook.refusal import Refusal

MAX_HEROES = 60
MAX_FOES = 60
MAX_STOCK = 500
MAX_CLICHES = sheet.MAX_CLICHES
MAX_SIDEKICKS = sheet.MAX_SIDEKICKS
MAX_GEAR = sheet.MAX_GEAR

Kind = Character.Kind


@dataclass(frozen=True)
class Draft:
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


def _leave_room(rows: QuerySet[Any], most: int, message: str, adding: int = 1) -> None:
    if rows.filter(gone=False).count() + adding > most:
        raise Refusal(message, most=most)


def room_for(campaign: Campaign, kind: str, adding: int = 1) -> QuerySet[Character]:
    """Refuses that many more of a kind if they would not fit. Gives those already there."""
    kinds: list[str] = [kind]
    if kind == Kind.HERO:
        most, message = MAX_HEROES, _("A campaign holds at most %(most)s heroes.")
    elif kind == Kind.STOCK:
        most, message = MAX_STOCK, _("The cast holds at most %(most)s foes.")
    else:
        kinds = [Kind.FOE, Kind.OBSTACLE]
        most, message = MAX_FOES, _("The table holds at most %(most)s foes. Clear some away first.")
    present = campaign.characters.filter(kind__in=kinds, gone=False, dead=False)
    _leave_room(present, most, message, adding)
    return present


def least_worn(heroes: QuerySet[Character]) -> str:
    worn = Counter(heroes.values_list("colour", flat=True))
    return min(Colour.values, key=worn.__getitem__)


def make_hero(act: Action, draft: Draft) -> Character:
    if not (act.viewer.is_gm or act.campaign.rules.careers):
        check_spending(Build(), draft.build, act.campaign.budget)
    hero = Character(
        campaign=act.campaign,
        kind=Kind.HERO,
        name=draft.name,
        colour=least_worn(room_for(act.campaign, Kind.HERO)),
        description=draft.description,
        lucky_shots=draft.lucky_shots,
        lucky_shots_left=draft.lucky_shots,
        rerolls=draft.rerolls,
        rerolls_left=draft.rerolls,
        **{"fate_points": FATE_POINTS if act.campaign.uses("fate") else 0, **draft.more},
    )
    act.add(hero)
    for place, cliche in enumerate(draft.cliches):
        add_cliche(act, hero, cliche, draft.specialty if place == draft.specialty_of else "")
    for name, cliches in draft.sidekicks.items():
        add_sidekick(act, hero, name, cliches)
    return hero


def add_cliche(act: Action, character: Character, rated: Rated, specialty: str = "") -> Cliche:
    theirs = character.cliches.all()
    _leave_room(theirs, MAX_CLICHES, _("A character has at most %(most)s Clichés."))
    cliche = Cliche(
        character=character,
        position=theirs.aggregate(last=Max("position", default=0))["last"] + 1,
        name=rated.name,
        rating=rated.rating,
        current=rated.rating,
        specialty=specialty,
    )
    return act.add(cliche)


def room_for_sidekick(hero: Character, adding: int = 1) -> None:
    message = _("A hero has at most %(most)s sidekicks.")
    _leave_room(hero.sidekicks.all(), MAX_SIDEKICKS, message, adding)


def add_sidekick(act: Action, hero: Character, name: str, cliches: Sequence[Rated]) -> Character:
    room_for_sidekick(hero)
    sidekick = act.add(Character(campaign=act.campaign, kind=Kind.SIDEKICK, name=name, owner=hero))
    for cliche in cliches:
        add_cliche(act, sidekick, cliche)
    return sidekick


def add_gear(act: Action, character: Character, name: str, bonus: int) -> Gear:
    _leave_room(character.gear.all(), MAX_GEAR, _("A character carries at most %(most)s things."))
    return act.add(Gear(character=character, name=name, bonus=bonus))


def make_foe(act: Action, kind: str, name: str, cliche: Rated, hidden: bool = False) -> Character:
    foe = Character(
        campaign=act.campaign, kind=kind, name=name, arrived=act.campaign.last_seq, hidden=hidden
    )
    add_cliche(act, act.add(foe), cliche)
    return foe


def names_in_use(
    campaign: Campaign, kind: str, *, hidden: bool, but: Character | None = None
) -> set[str]:
    """A foe in sight is named as if no hidden one were there, since a number would betray it."""
    others = room_for(campaign, kind, adding=0).exclude(pk=but.pk if but else 0)
    return set((others if hidden else others.filter(hidden=False)).values_list("name", flat=True))


def free_names(taken: set[str], name: str, count: int) -> list[str]:
    """Numbers those who would share a name, so that the log can tell them apart."""
    taken = {other.casefold() for other in taken}
    if count == 1 and name.casefold() not in taken:
        return [name]
    stem = re.sub(r" \d{1,2}$", "", name) if count == 1 else name
    numbers = itertools.count(2 if stem.casefold() in taken else 1)
    numbered = (f"{stem[: MAX_NAME - 4]} {number}" for number in numbers)
    return list(itertools.islice((one for one in numbered if one.casefold() not in taken), count))


def foe_names(campaign: Campaign, name: str, count: int, hidden: bool) -> list[str]:
    room_for(campaign, Kind.FOE, count)
    return free_names(names_in_use(campaign, Kind.FOE, hidden=hidden), name, count)


def make_foes(act: Action, kind: str, cliche: Rated, count: int, hidden: bool) -> list[Character]:
    names = foe_names(act.campaign, cliche.name, count, hidden)
    return [make_foe(act, kind, name, cliche, hidden) for name in names]


def _build_of(hero: Character) -> Build:
    band = Q(character=hero) | Q(character__owner=hero, character__gone=False)
    ratings = tuple(cliche.bought for cliche in Cliche.objects.filter(band, gone=False))
    luck = Character.objects.values_list("lucky_shots", "rerolls").get(pk=hero.pk)
    return Build(ratings, *luck)


@contextmanager
def within_budget(act: Action, character: Character) -> Iterator[None]:
    """Refuses, and so rolls back, whatever a player overspends inside."""
    before = None if act.viewer.is_gm else _build_of(character.leader)
    yield
    if before:
        check_spending(before, _build_of(character.leader), act.campaign.budget)
