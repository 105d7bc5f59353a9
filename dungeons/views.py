"""The GM's dungeon pages."""

from typing import Any

from django import forms
from django.db.models import Count, Q
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import EditForm, read_edit
from campaigns.screens import Table, panel, screen
from campaigns.viewers import GM, Viewer
from dungeons import rooms
from dungeons.keytext import Key, read_key
from dungeons.models import Dungeon, Room
from dungeons.seen import see_room
from rulebook.refusal import Refusal


@screen(GM)
def dungeons(table: Table, viewer: Viewer) -> dict[str, Any]:
    counted = table.campaign.dungeons.annotate(count=Count("rooms", filter=Q(rooms__gone=False)))
    rows = tuple(counted.order_by("-pk").values_list("pk", "title", "count", "gone"))
    return {
        "template": "dungeons/dungeons.html",
        "shelf": panel("dungeons/dungeons.html#shelf", viewer, dungeons=rows),
    }


@screen(GM)
def dungeon(table: Table, viewer: Viewer, pk: int) -> dict[str, Any]:
    row = get_object_or_404(table.campaign.dungeons, pk=pk, gone=False)
    head = {name: getattr(row, name) for name in ("pk", "title", "cliche", "rating", "notes")}
    keyed = [see_room(table, viewer, room) for room in row.rooms.filter(gone=False)]
    return {
        "template": "dungeons/dungeon.html",
        "pk": pk,
        "title": row.title,
        "head": panel("dungeons/dungeon.html#head", viewer, **head),
        "key": panel("dungeons/dungeon.html#key", viewer, rooms=tuple(keyed)),
    }


class PasteForm(forms.Form):
    rooms = forms.CharField(label=gettext_lazy("Rooms"))

    def clean_rooms(self) -> Key:
        return read_key(self.cleaned_data["rooms"])


class NewDungeonForm(PasteForm):
    stay = forms.BooleanField(required=False)


@action(GM, form=NewDungeonForm)
def make_dungeon(act: Action, form: NewDungeonForm) -> None:
    made = rooms.make_dungeon(act, form.cleaned_data["rooms"])
    if not form.cleaned_data["stay"]:
        act.go_to("dungeon", made.pk)


def _dungeon(act: Action, pk: int) -> Dungeon:
    return get_object_or_404(act.campaign.dungeons, pk=pk, gone=False)


def _room(act: Action, pk: int) -> Room:
    return get_object_or_404(rooms.rooms_of(act.campaign), pk=pk)


@action(GM, form=PasteForm)
def add_rooms(act: Action, form: PasteForm, pk: int) -> None:
    row, key = _dungeon(act, pk), form.cleaned_data["rooms"]
    rooms.add_rooms(row, key.rooms)
    if above := [str(part) for part in (key.title, key.cliche, key.notes) if part]:
        act.set_unlogged(row, notes="\n".join([row.notes, *above]).strip())
        act.reply["notice"] = _("What stood above the first room is now in the dungeon’s notes.")


@action(GM, form=EditForm)
def edit_dungeon(act: Action, form: EditForm, pk: int) -> None:
    row = _dungeon(act, pk)
    act.set_unlogged(row, **read_edit(act, row, form, ["title", "cliche", "rating", "notes"]))
    for room in row.rooms.filter(gone=False, revealed=True, rating=None):
        rooms.match_foe(act, room)


@action(GM, form=EditForm)
def edit_room(act: Action, form: EditForm, pk: int) -> None:
    room = _room(act, pk)
    edit = read_edit(act, room, form, ["key", "name", "rating", "notes"])
    if "key" in edit and room.dungeon.rooms.filter(gone=False, **edit).exists():
        raise Refusal(_("Another room has the key %(key)s."), **edit)
    act.set_unlogged(room, **edit)
    rooms.match_foe(act, room)


@action(GM)
def enter_room(act: Action, pk: int) -> None:
    rooms.enter(act, _room(act, pk))


@action(GM)
def leave_room(act: Action, pk: int) -> None:
    room = _room(act, pk)
    if room.current:
        rooms.leave(act, room)
        act.log("room_left", room=pk)


@action(GM)
def remove_room(act: Action, pk: int) -> None:
    room = _room(act, pk)
    rooms.leave(act, room)
    act.set_unlogged(room, gone=True)


@action(GM)
def remove_dungeon(act: Action, pk: int) -> None:
    row = _dungeon(act, pk)
    for room in row.rooms.filter(current=True):
        rooms.leave(act, room)
    act.set_unlogged(row, gone=True)
    act.go_to("dungeons")


@action(GM)
def restore_dungeon(act: Action, pk: int) -> None:
    act.set_unlogged(get_object_or_404(act.campaign.dungeons, pk=pk), gone=False)
