"""Fate Points and death. A hero is offered a point, and only then can the GM confirm death."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.events import NumberSet
from campaigns.log.base_event import mentions
from campaigns.models.changes import Change, ChangePart
from campaigns.services.actions import Action
from characters import events
from characters.events import Mention
from characters.models import Character, Kind
from characters.queries.characters import own_character
from rulebook.origins import FATE_POINTS
from rulebook.refusal import Refusal
from rulebook.rules import Rules

Peril = Character.Peril


def _give_first_points(
    act: Action, characters: Iterable[Character], part: ChangePart
) -> list[Character]:
    """Under rules with Fate, to the heroes who never had any. Every way to 0 is in the log."""
    living = (one for one in characters if one.kind == Kind.HERO and not one.dead)
    without = [hero for hero in living if not hero.fate_points]
    if not (without and act.campaign.rules.fate):
        return []
    losses = Q(kind=events.FateSpent.kind) | Q(kind=NumberSet.kind, payload__field="fate_points")
    entries = act.campaign.entries.filter(losses, amended="")
    had_some = mentions(*entries)[Character]
    heroes = [hero for hero in without if hero.pk not in had_some]
    for hero in heroes:
        act.set(hero, part, fate_points=FATE_POINTS, peril=hero.peril and Peril.OFFERED)
    return heroes


def grant_first_points(act: Action, characters: Iterable[Character]) -> None:
    if heroes := _give_first_points(act, characters, ChangePart.COST):
        act.log(events.FateGranted(tuple(Mention(hero.pk) for hero in heroes), FATE_POINTS))


def when_fate_comes_in(act: Action, before: Rules, **_signal: object) -> None:
    """Aside, so that a point spent since does not keep the rules from being put back."""
    if not before.fate:
        _give_first_points(act, act.campaign.characters.filter(gone=False), ChangePart.ASIDE)


def when_rules_are_put_back(act: Action, changes: list[Change], **_signal: object) -> None:
    if any(change.field in ("ruleset", "house_rules") for change in changes):
        grant_first_points(act, act.campaign.characters.filter(gone=False))


def imperil(act: Action, who: Character, part: ChangePart = ChangePart.COST) -> bool:
    """Whether they now face death: only heroes do, and never at a family table."""
    if act.campaign.family or who.kind != Kind.HERO or who.dead:
        return False
    can_spend = act.campaign.rules.fate and who.fate_points
    act.set(who, part, peril=Peril.OFFERED if can_spend else Peril.UNSAVED)
    return True


def offer_fate(act: Action, pk: int) -> None:
    """For a fall, or anything else that would kill outside a fight."""
    if not imperil(act, own_character(act.viewer, pk)):
        raise Refusal(_("Only a hero can face death, and not at a family table."))
    act.log(events.FateOffered(pk))


def _in_peril(act: Action, pk: int) -> Character:
    hero = own_character(act.viewer, pk)
    if not hero.peril_in(act.campaign):
        raise Refusal(_("%(name)s is not facing death."), name=hero.name)
    return hero


def spend_fate(act: Action, pk: int) -> None:
    """They live, with 1 die if they had none, and stay out of the fight."""
    hero = _in_peril(act, pk)
    if not (hero.fate_points and act.campaign.rules.fate):
        raise Refusal(_("%(name)s has no Fate Points to spend."), name=hero.name)
    act.set(hero, fate_points=hero.fate_points - 1, peril="")
    emptied = hero.cliches.filter(gone=False, current=0).order_by("-felled", "position").first()
    if emptied:
        act.set(emptied, current=1)
    act.log(events.FateSpent(pk, hero.fate_points))


def decline_fate(act: Action, pk: int) -> None:
    hero = _in_peril(act, pk)
    if hero.peril == Peril.OFFERED:
        act.set(hero, peril=Peril.UNSAVED)
        act.log(events.FateDeclined(pk))


def spare(act: Action, pk: int) -> None:
    act.set(_in_peril(act, pk), peril="")
    act.log(events.Spared(pk))


def confirm_death(act: Action, pk: int, words: str) -> None:
    hero = _in_peril(act, pk)
    if hero.peril_in(act.campaign) == Peril.OFFERED:
        raise Refusal(_("%(name)s may still spend a Fate Point."), name=hero.name)
    act.set(hero, dead=True, peril="", epitaph=words)
    act.log(events.Died(pk, words))
