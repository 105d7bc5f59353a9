"""Adding characters and their parts to a campaign, within its limits and the budget."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from django.db.models import Max, Q
from django.utils.translation import gettext as _

from campaigns.refusals import in_words
from campaigns.services.actions import Action
from characters.models import Character, Cliche, Gear, HeroDraft, Kind
from characters.queries import capacity
from characters.queries.parts_off import hidden_dice
from formats.character_sheets.sheet import MAX_CLICHES, MAX_GEAR
from rulebook.cliches import Rated
from rulebook.hero_budget import Build, check_spending
from rulebook.origins import FATE_POINTS
from rulebook.rules import Rules


def make_hero(act: Action, draft: HeroDraft) -> Character:
    if not (act.viewer.is_gm or act.campaign.rules.careers):
        check_spending(Build(), draft.build(act.campaign.rules), act.campaign.rules)
    hero = Character(
        campaign=act.campaign,
        kind=Kind.HERO,
        name=draft.name,
        colour=capacity.least_worn_colour(capacity.space_for(act.campaign, Kind.HERO)),
        description=draft.description,
        lucky_shots=draft.lucky_shots,
        lucky_shots_left=draft.lucky_shots,
        rerolls=draft.rerolls,
        rerolls_left=draft.rerolls,
        fate_points=FATE_POINTS if act.campaign.rules.fate else 0,
        **draft.more,
    )
    act.add(hero)
    for place, cliche in enumerate(draft.cliches):
        specialty = draft.specialty if place == draft.specialty_of else ""
        add_cliche(act, hero, cliche, specialty, draft.icons[place] if draft.icons else "")
    for name, cliches in draft.sidekicks.items():
        add_sidekick(act, hero, name, cliches)
    return hero


def add_cliche(
    act: Action, character: Character, rated: Rated, specialty: str = "", icon: str = ""
) -> Cliche:
    theirs = character.cliches.all()
    capacity.check_space(theirs, MAX_CLICHES, _("A character has at most %(most)s Clichés."))
    cliche = Cliche(
        character=character,
        position=theirs.aggregate(last=Max("position", default=0))["last"] + 1,
        name=rated.name,
        rating=rated.rating,
        current=rated.rating,
        sides=rated.sides,
        double_pump=rated.double_pump,
        specialty=specialty,
        icon=icon,
    )
    return act.add(cliche)


def tell_of_hidden_dice(act: Action, typed: Iterable[Rated]) -> None:
    if warnings := list(hidden_dice(act.campaign.rules, typed)):
        act.notify(*map(in_words, warnings))


def add_sidekick(act: Action, hero: Character, name: str, cliches: Sequence[Rated]) -> Character:
    capacity.space_for_sidekick(hero)
    sidekick = act.add(Character(campaign=act.campaign, kind=Kind.SIDEKICK, name=name, owner=hero))
    for cliche in cliches:
        add_cliche(act, sidekick, cliche)
    return sidekick


def add_gear(act: Action, character: Character, name: str, bonus: int) -> Gear:
    theirs = character.gear.all()
    capacity.check_space(theirs, MAX_GEAR, _("A character carries at most %(most)s things."))
    return act.add(Gear(character=character, name=name, bonus=bonus))


def make_foe(act: Action, kind: str, name: str, cliche: Rated, hidden: bool = False) -> Character:
    foe = Character(
        campaign=act.campaign, kind=kind, name=name, arrived=act.campaign.last_seq, hidden=hidden
    )
    add_cliche(act, act.add(foe), cliche)
    return foe


def make_foes(act: Action, kind: str, cliche: Rated, count: int, hidden: bool) -> list[Character]:
    names = capacity.foe_names(act.campaign, cliche.name, count, hidden)
    return [make_foe(act, kind, name, cliche, hidden) for name in names]


def build_of(hero: Character, rules: Rules) -> Build:
    band = Q(character=hero) | Q(character__owner=hero, character__gone=False)
    own: list[Rated] = []
    of_sidekicks: list[Rated] = []
    for cliche in Cliche.objects.filter(band, gone=False):
        whose = own if cliche.character_id == hero.pk else of_sidekicks
        whose.append(replace(cliche.rated, rating=cliche.bought))
    more = Character.objects.values("lucky_shots", "rerolls", "hook", "tale").get(pk=hero.pk)
    return Build.under(rules, own, of_sidekicks, **more)


@contextmanager
def within_budget(act: Action, character: Character) -> Iterator[None]:
    """Refuses, and so rolls back, whatever a player overspends inside."""
    rules = act.campaign.rules
    before = None if act.viewer.is_gm else build_of(character.leader, rules)
    yield
    if before:
        check_spending(before, build_of(character.leader, rules), rules)
