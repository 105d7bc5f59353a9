"""Getting dice back, and the marks that a hit can leave."""

from typing import Any

from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import undo
from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.screens import fragment
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.access import own, own_character
from characters.models import Cliche
from characters.sheets import add_line, gaining_dice, set_number
from rolls.records import roll_of
from rolls.scene import load_scene, scene_of
from rulebook.refusal import Refusal

_PARTY = "party"


@fragment(GM, PLAYER)
def recover_dialog(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    scene = scene_of(table)
    leaders = [who for who in scene.cast.everyone if viewer.speaks_for(who.seat_id)]
    leaders.sort(key=lambda who: str(who.pk) != query.get("for"))
    hurt = [(m, c) for who in leaders for m in who.band for c in m.cliches if c.current < c.rating]
    return {
        "template": "rolls/dialogs.html#recover",
        "hurt": hurt,
        "party": _PARTY,
        "one_hero": "for" in query,
    }


class RecoverForm(forms.Form):
    what = forms.RegexField(rf"^([0-9]{{1,18}}|{_PARTY})$", label=gettext_lazy("Cliché"))
    words = Line(label=gettext_lazy("What do you do?"), max_length=500, required=False)
    one = forms.BooleanField(required=False)


@action(GM, PLAYER, form=RecoverForm)
def recover(act: Action, form: RecoverForm) -> None:
    scene, data = load_scene(act.campaign), form.cleaned_data
    if data["what"] == _PARTY and act.viewer.is_gm:
        ids = [c.pk for hero in scene.cast.heroes for who in hero.band for c in who.cliches]
        cliches = list(Cliche.objects.filter(pk__in=ids).select_related("character"))
    elif data["what"] == _PARTY:
        raise Refusal(_("Only the GM can rest the whole party."))
    else:
        cliches = [own(act.viewer, Cliche, int(data["what"]))]
    gaining_dice(act)
    if not act.viewer.is_gm and not data["words"]:
        raise Refusal(_("Say what you do to get your dice back."))
    hurt = [cliche for cliche in cliches if cliche.current < cliche.rating]
    if not hurt:
        raise Refusal(_("There are no lost dice to get back."))
    for cliche in hurt:
        act.set(cliche, current=cliche.current + 1 if data["one"] else cliche.rating)
    act.log(
        "recovered",
        secret=any(cliche.character.hidden for cliche in hurt),
        party=data["what"] == _PARTY,
        one=data["one"],
        words=data["words"],
        healed=[{"character": c.character_id, "cliche": c.pk, "left": c.current} for c in hurt],
    )


class HamperForm(forms.Form):
    lift = forms.BooleanField(required=False)


@action(GM, form=HamperForm)
def hamper(act: Action, form: HamperForm, pk: int) -> None:
    victim = own_character(act.viewer, pk)
    dice = 0 if form.cleaned_data["lift"] else max(victim.penalty, 1)
    if dice != victim.penalty:
        set_number(act, victim, "penalty", dice)


@fragment(GM)
def injury_dialog(table: Table, viewer: Viewer, query: QueryDict, seq: int) -> dict[str, Any]:
    roll = roll_of(undo.standing_entry(viewer, seq, "exchange"))
    if not roll.hits:
        raise Http404
    if roll.hits[0].held:
        raise Refusal(_("Reveal the roll first, since players can read the sheet."))
    victim = own_character(viewer, roll.hits[0].character)
    return {"template": "rolls/dialogs.html#injury", "victim": victim, "words": roll.gore_words}


class InjuryForm(forms.Form):
    words = Line(label=gettext_lazy("Injury"), max_length=500)


@action(GM, form=InjuryForm)
def injure(act: Action, form: InjuryForm, pk: int) -> None:
    victim, words = own_character(act.viewer, pk), form.cleaned_data["words"]
    if words in victim.injuries.splitlines():
        act.reply["notice"] = _("That injury is on the sheet already.")
        return
    add_line(act, victim, "injuries", words)
    act.log("injured", secret=victim.hidden, character=pk, words=words)
