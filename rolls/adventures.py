"""The end of an adventure, when Clichés that were challenged may grow; and the GM's leaps."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns import chance
from campaigns.actions import Action, action
from campaigns.models import Campaign
from campaigns.screens import fragment
from campaigns.stored import load
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from characters.access import own
from characters.cast import load_cast
from characters.models import Character, Cliche
from rolls import resolving
from rolls.amending import ROLLS
from rolls.records import Roll
from rulebook.advancement import advances
from rulebook.cliches import MAX_RATING
from rulebook.refusal import Refusal


def challenged(campaign: Campaign) -> set[int]:
    entries = campaign.entries.filter(seq__gt=campaign.adventure_began, kind__in=ROLLS, amended="")
    rolls = (
        load(Roll, payload) for payload in entries.values_list("payload", flat=True).iterator()
    )
    return {m.choice.cliche for roll in rolls for m in roll.everyone() if not m.hand.no_fit}


@fragment(GM)
def adventure_dialog(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    return {
        "template": "rolls/dialogs.html#adventure",
        "adventure": table.campaign.adventure,
        "everyone": [member for hero in table.load(load_cast).heroes for member in hero.band],
        "challenged": challenged(table.campaign),
    }


def _grow(act: Action, cliche: Cliche) -> None:
    act.set(cliche, rating=cliche.rating + 1, current=cliche.current + 1, earned=cliche.earned + 1)


class AdventureForm(forms.Form):
    data: QueryDict
    adventure = forms.IntegerField()


@action(GM, form=AdventureForm)
def end_adventure(act: Action, form: AdventureForm) -> None:
    """The next begins at once, so no Cliché can be rolled twice for one adventure."""
    number = act.campaign.adventure
    if form.cleaned_data["adventure"] != number:
        raise Refusal(_("That adventure has already ended."))
    if not act.campaign.uses("advancement"):
        raise Refusal(_("Advancement is switched off in this campaign’s settings."))
    heroes, ticked = resolving.ready_to_roll(act).cast.heroes, form.data.getlist("cliche")
    ids = [c.pk for hero in heroes for who in hero.band for c in who.cliches if str(c.pk) in ticked]
    rows, rolls = Cliche.objects.in_bulk(ids), []
    for cliche in (rows[pk] for pk in ids):
        faces = [chance.face(6) for _die in range(cliche.rating)]
        if grew := advances(faces) and cliche.rating < MAX_RATING:
            _grow(act, cliche)
        rolls.append(
            {"character": cliche.character_id, "cliche": cliche.pk, "faces": faces, "grew": grew}
        )
    act.set(act.campaign, adventure=number + 1, adventure_began=act.campaign.last_seq)
    act.log("advancement", number=number, rolls=rolls)


@action(GM)
def leap(act: Action, pk: int) -> None:
    cliche = own(act.viewer, Cliche, pk)
    if cliche.character.leader.kind != Character.Kind.HERO:
        raise Refusal(_("Only heroes and their sidekicks advance."))
    if cliche.rating == MAX_RATING:
        raise Refusal(_("Ratings run from 1 to %(most)s."), most=MAX_RATING)
    _grow(act, cliche)
    act.log("leap", character=cliche.character_id, cliche=pk, rating=cliche.rating)
