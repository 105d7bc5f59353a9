"""Fate Points and death. A hero is offered a point, and only then can the GM confirm death."""

from collections.abc import Iterable

from django import forms
from django.db.models import Q
from django.dispatch import receiver
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.changes import Part
from campaigns.edits import Line
from campaigns.models import Campaign
from campaigns.signals import settings_changed
from campaigns.viewers import GM, PLAYER
from characters.access import own_character
from characters.models import Character
from rulebook.origins import FATE_POINTS
from rulebook.refusal import Refusal

Peril = Character.Peril


def grant_first_points(act: Action, characters: Iterable[Character]) -> None:
    """Under rules with Fate, to the heroes who never had any. Every way to 0 is in the log."""
    living = (one for one in characters if one.kind == Character.Kind.HERO and not one.dead)
    without = [hero for hero in living if not hero.fate_points]
    if not (without and act.campaign.uses("fate")):
        return
    losses = Q(kind="fate_spent") | Q(kind="number", payload__field="fate_points")
    entries = act.campaign.entries.filter(losses, amended="")
    had_some = {payload["character"] for payload in entries.values_list("payload", flat=True)}
    if heroes := [hero for hero in without if hero.pk not in had_some]:
        for hero in heroes:
            act.set(hero, fate_points=FATE_POINTS, peril=hero.peril and Peril.OFFERED)
        act.log("fate_granted", heroes=[hero.mention() for hero in heroes], points=FATE_POINTS)


@receiver(settings_changed)
def _when_fate_comes_in(act: Action, before: Campaign, **_signal: object) -> None:
    if not before.uses("fate"):
        grant_first_points(act, act.campaign.characters.filter(gone=False))


def imperil(act: Action, who: Character, part: Part = Part.COST) -> bool:
    """Whether they now face death: only heroes do, and never at a family table."""
    if act.campaign.family or who.kind != Character.Kind.HERO or who.dead:
        return False
    can_spend = act.campaign.uses("fate") and who.fate_points
    act.set(who, part, peril=Peril.OFFERED if can_spend else Peril.UNSAVED)
    return True


@action(GM)
def offer_fate(act: Action, pk: int) -> None:
    """For a fall, or anything else that would kill outside a fight."""
    if not imperil(act, own_character(act.viewer, pk)):
        raise Refusal(_("Only a hero can face death, and not at a family table."))
    act.log("fate_offered", character=pk)


def _in_peril(act: Action, pk: int) -> Character:
    hero = own_character(act.viewer, pk)
    if act.campaign.family or not hero.peril:
        raise Refusal(_("%(name)s is not facing death."), name=hero.name)
    return hero


@action(GM, PLAYER)
def spend_fate(act: Action, pk: int) -> None:
    """They live, with 1 die if they had none, and stay out of the fight."""
    hero = _in_peril(act, pk)
    if not (hero.fate_points and act.campaign.uses("fate")):
        raise Refusal(_("%(name)s has no Fate Points to spend."), name=hero.name)
    act.set(hero, fate_points=hero.fate_points - 1, peril="")
    if (
        emptied := hero.cliches.filter(gone=False, current=0)
        .order_by("-felled", "position")
        .first()
    ):
        act.set(emptied, current=1)
    act.log("fate_spent", character=pk, left=hero.fate_points)


@action(GM, PLAYER)
def decline_fate(act: Action, pk: int) -> None:
    hero = _in_peril(act, pk)
    if hero.peril == Peril.OFFERED:
        act.set(hero, peril=Peril.UNSAVED)
        act.log("fate_declined", character=pk)


@action(GM)
def spare(act: Action, pk: int) -> None:
    act.set(_in_peril(act, pk), peril="")
    act.log("spared", character=pk)


class DeathForm(forms.Form):
    words = Line(label=gettext_lazy("Epitaph"), max_length=500, required=False)


@action(GM, form=DeathForm)
def confirm_death(act: Action, form: DeathForm, pk: int) -> None:
    hero, words = _in_peril(act, pk), form.cleaned_data["words"]
    if hero.peril_in(act.campaign) == Peril.OFFERED:
        raise Refusal(_("%(name)s may still spend a Fate Point."), name=hero.name)
    act.set(hero, dead=True, peril="", epitaph=words)
    act.log("death", character=pk, words=words)
