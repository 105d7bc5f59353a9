"""Running a dungeon: entering rooms, uncovering the map, and what is found there."""

from django import forms
from django.dispatch import Signal
from django.utils.translation import gettext as _

from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.random_tables.pages import SecretForm, roll_into_log
from campaigns.stored import load
from campaigns.viewers import GM
from characters.access import own_character
from characters.sheets import give_gear
from dungeons import rooms
from dungeons.editor import wandering_table
from dungeons.maps.layout import Layout
from dungeons.maps.secret_doors import approaches
from dungeons.maps.sight import corridors
from dungeons.models import Dungeon, Room
from dungeons.revisions import own_dungeon, own_room
from dungeons.seen import loot_of, map_of, players_sight, rooms_in
from formats.map_shapes import Cell, Cells, Door
from rulebook.refusal import Refusal

moving_on = Signal()  # sent with the action, before the party enters another room


class RevealForm(forms.Form):
    reveal = forms.BooleanField(required=False)  # or hide, rather than enter


@action(GM, form=RevealForm)
def enter_room(act: Action, form: RevealForm, pk: int) -> None:
    room = own_room(act, pk)
    if not form.cleaned_data["reveal"]:
        if not room.current:
            moving_on.send(Room, act=act)
        rooms.enter(act, room)
    elif room.current:
        raise Refusal(_("The party is in that room. Leave it first."))
    else:
        act.set_unlogged(room, revealed=not room.revealed)


@action(GM)
def leave_room(act: Action, pk: int) -> None:
    room = own_room(act, pk)
    if room.current:
        rooms.leave(act, room)
        act.log("room_left", room=pk, name=room.name)


class TapForm(forms.Form):
    at = forms.RegexField(r"^[0-9]{1,3},[0-9]{1,3}$")


def _tap_passage(
    act: Action, dungeon: Dungeon, keyed: list[Room], layout: Layout, cell: Cell
) -> None:
    seen = players_sight(dungeon, keyed)
    shown, veiled = load(Cells, dungeon.shown), load(Cells, dungeon.veiled)
    if layout.doors.get(cell) is Door.SECRET:
        cells, hide = layout.whole_door(cell), cell in seen.layout.doors
        if hide:
            shown -= approaches(layout, cells)
    else:
        cells = next((way for way in corridors(layout, shown) if cell in way), frozenset())
        hide = bool(cells & seen.cells)
    shown, veiled = shown - cells, veiled - cells
    shown, veiled = (shown, veiled | cells) if hide else (shown | cells, veiled)
    act.set_unlogged(
        dungeon, shown=list(map(list, sorted(shown))), veiled=list(map(list, sorted(veiled)))
    )


@action(GM, form=TapForm)
def tap_map(act: Action, form: TapForm, pk: int) -> None:
    dungeon, (x, y) = own_dungeon(act, pk), map(int, form.cleaned_data["at"].split(","))
    keyed = rooms_in(dungeon)
    layout = Layout(map_of(dungeon, keyed))
    if (x, y) in layout.passages:
        _tap_passage(act, dungeon, keyed, layout, (x, y))
    else:
        raise Refusal(_("There is no corridor there now."))


@action(GM)
def clear_room(act: Action, pk: int) -> None:
    room = own_room(act, pk)
    act.set(room, cleared=not room.cleared)
    act.log("cleared", secret=not room.revealed, room=pk, name=room.name, cleared=room.cleared)


@action(GM)
def reset_dungeon(act: Action, pk: int) -> None:
    dungeon = own_dungeon(act, pk)
    keyed = dungeon.rooms.select_related("foe")  # removed ones too, which the editor can bring back
    known = any(room.revealed for room in keyed)
    for room in keyed:
        rooms.leave(act, room)
        act.set(room, revealed=False, cleared=False, looted=[])
        if room.foe:
            act.set(room.foe, penalty=0, injuries="", marks="")
            for cliche in room.foe.cliches.all():
                act.set(cliche, current=cliche.rating)
    act.set(dungeon, shown=[], veiled=[])
    act.log("reset", secret=not known, dungeon=pk)


@action(GM, form=SecretForm)
def wander(act: Action, form: SecretForm, pk: int) -> None:
    dungeon = own_dungeon(act, pk)
    if not dungeon.wandering:
        raise Refusal(_("This dungeon has no wandering table yet."))
    roll_into_log(act, wandering_table(dungeon), secret=form.cleaned_data["secret"])


class LootForm(forms.Form):
    loot = Line()
    hero = forms.IntegerField()


@action(GM, form=LootForm)
def give_loot(act: Action, form: LootForm, pk: int) -> None:
    room, loot = own_room(act, pk), form.cleaned_data["loot"]
    if loot not in loot_of(room):
        raise Refusal(_("That has already been taken."))
    act.set(room, looted=[*room.looted, loot])
    give_gear(act, own_character(act.viewer, form.cleaned_data["hero"]), loot)
