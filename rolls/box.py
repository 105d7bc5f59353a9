"""The GM's one box, where `Name (4)` becomes a foe, a room or an obstacle."""

import re

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.viewers import GM
from characters.making import make_foes
from characters.models import Character
from dungeons import rooms
from dungeons.keytext import Key, KeyedRoom, read_room
from dungeons.revisions import own_room
from rolls import lineup
from rolls.scene import load_scene
from rulebook.cliches import MAX_NAME, RATING, read_cliche, read_group
from rulebook.refusal import Refusal

Kind = Character.Kind
_KINDS = [Kind.FOE, Kind.ROOM, Kind.OBSTACLE]
_PREFIX = re.compile(rf"({'|'.join(_KINDS)}) ?: ?", re.IGNORECASE)


class BoxForm(forms.Form):
    text = Line(label="", max_length=500)
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in _KINDS], required=False)
    hidden = forms.BooleanField(required=False)


def _room(text: str) -> KeyedRoom:
    room = read_room(text)
    if not room.rating and re.search(r"\D \d\d?$", room.name):
        rated = read_cliche(room.name)
        room.name, room.rating = rated.name, rated.rating
    return room


def _add_foes(act: Action, kind: str, text: str, hidden: bool) -> None:
    """A foe in plain sight joins a fight that is going, on the side where the foes are."""
    count, cliche = read_group(text)
    fight = load_scene(act.campaign).going if kind == Kind.FOE and not hidden else None
    foes = make_foes(act, kind, cliche, count, hidden)
    if fight:
        for foe in foes:
            lineup.place(act, fight.pk, foe.pk, fight.side_for(in_party=False))
    mentions = [{"character": foe.pk} for foe in foes]
    act.log("foes_added", secret=hidden, foes=mentions, rating=cliche.rating)


@action(GM, form=BoxForm)
def add(act: Action, form: BoxForm) -> None:
    text, kind = form.cleaned_data["text"], form.cleaned_data["kind"] or Kind.FOE
    if prefix := _PREFIX.match(text):
        text, kind = text[prefix.end() :], prefix[1].lower()
    if len(RATING.findall(text)) > 1:
        raise Refusal(_("Add one at a time here. A list of rooms is pasted under Dungeons."))
    if kind == Kind.ROOM:
        dungeon = rooms.dungeon_in_play(act.campaign) or rooms.make_dungeon(act, Key())
        rooms.enter(act, *rooms.add_rooms(act, dungeon, [_room(text)]))
    else:
        _add_foes(act, kind, text, form.cleaned_data["hidden"])


class SpawnForm(forms.Form):
    name = Line(label=gettext_lazy("Name"), max_length=MAX_NAME, required=False)


@action(GM, form=SpawnForm)
def spawn(act: Action, form: SpawnForm, pk: int) -> None:
    """Separate foes at a room's rating. The name may begin with a count, as in `3 Eels`."""
    room = own_room(act, pk)
    if not room.cliche:
        raise Refusal(_("Give this room or its dungeon a rating first."))
    name = re.sub(r"^(\d+) (?![x×] )", r"\1 x ", form.cleaned_data["name"] or room.name)
    _add_foes(act, Kind.FOE, f"{name} ({room.cliche.rating})", hidden=False)
