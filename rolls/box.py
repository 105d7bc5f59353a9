"""The GM's one box, where `Name (4)` becomes a foe, a room or an obstacle."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.screens import fragment
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from characters import presence, stock
from characters.making import make_foes
from characters.models import Character
from dungeons.adding import add_in_play
from dungeons.revisions import own_room
from formats.cliches import MAX_COUNT, RATING, read_cliche, read_group
from formats.room_keys.key import KeyedRoom
from formats.room_keys.reading import read_room
from rulebook.cliches import MAX_NAME
from rulebook.refusal import Refusal

Kind = Character.Kind
_KINDS = [Kind.FOE, Kind.ROOM, Kind.OBSTACLE]
_PREFIX = re.compile(rf"({'|'.join(_KINDS)}) ?: ?", re.IGNORECASE)
_LONGEST = 500
_SUGGESTED = 6


class BoxForm(forms.Form):
    text = Line(label="", max_length=_LONGEST)
    suggested = Line(label="", max_length=_LONGEST, required=False)
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in _KINDS], required=False)
    hidden = forms.BooleanField(required=False)


def _room(text: str) -> KeyedRoom:
    room = read_room(text)
    if not room.rating and re.search(r"\D \d\d?$", room.name):
        rated = read_cliche(room.name)
        room.name, room.rating = rated.name, rated.rating
    return room


def _add_foes(act: Action, kind: str, text: str, hidden: bool) -> None:
    count, cliche = read_group(text)
    presence.arrive(act, make_foes(act, kind, cliche, count, hidden))


@action(GM, form=BoxForm)
def add(act: Action, form: BoxForm) -> None:
    data = form.cleaned_data
    text, kind = data["text"], data["kind"] or Kind.FOE
    if prefix := _PREFIX.match(text):
        text, kind = text[prefix.end() :], prefix[1].lower()
    text = data["suggested"] or text
    presence.set_the_stage(act, hidden=data["hidden"])
    if kind != Kind.ROOM and (called := stock.called_for(act.campaign, text)):
        count, original = called
        presence.arrive(act, stock.make_copies(act, kind, original, count, data["hidden"]))
    elif len(RATING.findall(text)) > 1:
        raise Refusal(_("Add one at a time here. A list of rooms is pasted under Dungeons."))
    elif kind == Kind.ROOM:
        add_in_play(act, _room(text), hidden=data["hidden"])
    else:
        _add_foes(act, kind, text, data["hidden"])


@fragment(GM)
def suggest_stock(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    typed = _PREFIX.sub("", query.get("text", "")[:_LONGEST], count=1)
    offers = stock.suggestions(table.campaign, typed)[:_SUGGESTED]
    return {"template": "rolls/gm.html#offers", "offers": offers}


class BringForm(forms.Form):
    count = forms.IntegerField(
        label=gettext_lazy("How many"), min_value=1, max_value=MAX_COUNT, required=False
    )
    hidden = forms.BooleanField(required=False)


@action(GM, form=BringForm)
def bring_stock(act: Action, form: BringForm, pk: int) -> None:
    original, data = get_object_or_404(stock.shelf(act.campaign), pk=pk), form.cleaned_data
    presence.set_the_stage(act, hidden=data["hidden"])
    foes = stock.make_copies(act, Kind.FOE, original, data["count"] or 1, data["hidden"])
    presence.arrive(act, foes)
    act.reply["notice"] = _("At the table: %s") % ", ".join(foe.name for foe in foes)


class SpawnForm(forms.Form):
    name = Line(label=gettext_lazy("Name"), max_length=MAX_NAME, required=False)


@action(GM, form=SpawnForm)
def spawn(act: Action, form: SpawnForm, pk: int) -> None:
    """Separate foes at a room's rating. The name may begin with a count, as in `3 Eels`."""
    room = own_room(act, pk)
    if not room.cliche:
        raise Refusal(_("Give this room or its dungeon a rating first."))
    name = re.sub(r"^(\d+) (?![x×] )", r"\1 x ", form.cleaned_data["name"] or room.name)
    presence.set_the_stage(act)
    _add_foes(act, Kind.FOE, f"{name} ({room.cliche.rating})", hidden=False)
