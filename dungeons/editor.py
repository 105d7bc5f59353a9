"""A dungeon's page: its key and its map, side by side."""

from math import prod
from typing import Any

from django import forms
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import EditForm, read_edit
from campaigns.models import RandomTable
from campaigns.namesakes import told_apart
from campaigns.panels import panel
from campaigns.pictures import PictureForm
from campaigns.random_tables.pages import flaws_of
from campaigns.replies import in_words
from campaigns.screens import screen
from campaigns.stored import dump, load
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from dungeons import rooms
from dungeons.maps import editor_tools
from dungeons.maps.layout import Layout
from dungeons.models import Dungeon, Room
from dungeons.revisions import own_dungeon, own_room, revising
from dungeons.seen import map_of, map_version, rooms_in
from formats.cliches import RATING, read_cliche
from formats.map_files.imported_map import check_area
from formats.map_shapes import PICTURE_CELL, SIZE, Cells, Door, Features, Outline, Shape, box_of
from formats.plain_text import tidy
from formats.private_labels import GM_LABEL
from formats.room_keys.key import Key, KeyedRoom
from formats.room_keys.reading import read_key
from rulebook.refusal import Refusal

_HEAD = ["title", "hook", "cliche", "rating", "notes", "wandering"]
_ROOM = ["key", "name", "rating", "told", "notes", "loot"]
_PUBLIC = {"title", "hook", "cliche", "wandering", "name", "told", "loot"}


def wandering_table(dungeon: Dungeon) -> RandomTable:
    return RandomTable(name=_("Wandering"), rows=dungeon.wandering)


def _other_campaigns(table: Table) -> list[tuple[int, str]]:
    names = told_apart(table.campaign.gm.campaigns.all())
    return [(pk, name) for pk, name in names.items() if pk != table.campaign.pk]


@screen(GM)
def dungeon(table: Table, viewer: Viewer, pk: int) -> dict[str, Any]:
    row = get_object_or_404(table.campaign.dungeons, pk=pk, gone=False)
    keyed, steps = rooms_in(row), set(row.revisions.values_list("undone", flat=True))

    def part(name: str, /, **values: Any) -> Any:
        return panel(f"dungeons/dungeon.html#{name}", viewer, **values)

    # A panel each, so that editing one room of hundreds draws and sends that room alone.
    room_panels = {
        room.pk: part(
            "room",
            **{field: getattr(room, field) for field in ("pk", "current", *_ROOM)},
            inherited=row.rating,
            placed=bool(room.shape),
        )
        for room in keyed
    }
    return {
        "template": "dungeons/dungeon.html",
        "pk": pk,
        "title": row.title,
        "campaigns": lambda: _other_campaigns(table) if viewer.owns_campaign else (),
        "rooms": room_panels.items(),
        "head": part(
            "head", pk=pk, seed=row.seed, **{field: getattr(row, field) for field in _HEAD[:-1]}
        ),
        "wandering": part(
            "wandering",
            pk=pk,
            wandering=row.wandering,
            flaws=flaws_of(wandering_table(row)) if row.wandering else (),
        ),
        "history": part(
            "history",
            pk=pk,
            can_undo=False in steps,
            can_redo=True in steps,
            pictured=bool(row.picture_id),
            version=map_version(row, keyed),
        ),
        "key": part("key", rooms=tuple((room.pk, "") for room in keyed)),
        **{f"room-{room}": contents for room, contents in room_panels.items()},
    }


def _read_edit(
    act: Action, row: Dungeon | Room, form: EditForm, fields: list[str], named: str
) -> dict[str, Any]:
    """In the field `named`, `Eel Pens (4)` sets the rating too, as on paper."""
    typed, more = tidy(form.cleaned_data["value"]), {}
    ends_rated = any(found.end() == len(typed) for found in RATING.finditer(typed))
    if form.cleaned_data["field"] == named and ends_rated and typed != getattr(row, named):
        cliche = read_cliche(typed)
        form.cleaned_data["value"], more = cliche.name, {"rating": cliche.rating}
    edit = read_edit(act, row, form, fields)
    for field in _PUBLIC & edit.keys():
        if found := GM_LABEL.search(edit[field]):
            words = _("Players can read this, even after “%(label)s”. Move secrets to GM notes.")
            act.reply["notice"] = words % {"label": found[0].strip()}
    return edit | more


@action(GM, form=EditForm)
def edit_dungeon(act: Action, form: EditForm, pk: int) -> None:
    row = own_dungeon(act, pk)
    edit = _read_edit(act, row, form, _HEAD, "cliche")
    with revising(act, row):
        act.set(row, **edit)
        if row.wandering:
            flaws_of(wandering_table(row))


@action(GM, form=EditForm)
def edit_room(act: Action, form: EditForm, pk: int) -> None:
    room = own_room(act, pk)
    edit = _read_edit(act, room, form, _ROOM, "name")
    if "key" in edit and room.dungeon.rooms.filter(gone=False, **edit).exists():
        raise Refusal(_("Another room has the key %(key)s."), **edit)
    with revising(act, room.dungeon):
        act.set(room, **edit)


@action(GM)
def remove_room(act: Action, pk: int) -> None:
    room = own_room(act, pk)
    with revising(act, room.dungeon):
        act.set(room, gone=True)


class PasteForm(forms.Form):
    rooms = forms.CharField(label=gettext_lazy("Rooms"))

    def clean_rooms(self) -> Key:
        return read_key(self.cleaned_data["rooms"].replace("\r\n", "\n"))

    def tell(self, act: Action, *notices: str) -> None:
        """There has been no preview to show the reading's warnings."""
        warnings = map(in_words, self.cleaned_data["rooms"].warnings[:3])
        if notice := " ".join([*notices, *warnings]):
            act.reply["notice"] = notice


@action(GM, form=PasteForm)
def add_rooms(act: Action, form: PasteForm, pk: int) -> None:
    row, key = own_dungeon(act, pk), form.cleaned_data["rooms"]
    with revising(act, row):
        rooms.add_rooms(act, row, key.rooms)
        act.set(row, **(changes := rooms.head_changes(row, key)))
    moved = _("What stood above the first room is now in the dungeon’s notes.")
    form.tell(act, *[moved] * ("notes" in changes))


class StrokeForm(forms.Form):
    """For a room, the cells are two opposite corners; for anything else, all that were touched."""

    tool = forms.ChoiceField(
        choices=[(tool, tool) for tool in (*Outline, "fit", *editor_tools.TOOLS)]
    )
    cells = forms.RegexField(r"^-?[0-9]{1,5},-?[0-9]{1,5}( -?[0-9]{1,5},-?[0-9]{1,5})*$")
    room = forms.IntegerField(required=False)

    def clean_cells(self) -> Cells:
        pairs = (cell.split(",") for cell in self.cleaned_data["cells"].split())
        cells = frozenset((int(x), int(y)) for x, y in pairs)
        if not all(0 <= place < SIZE for cell in cells for place in cell):
            raise Refusal(_("A map is at most %(most)s by %(most)s cells."), most=SIZE)
        return cells


def _shape_room(act: Action, row: Dungeon, room: Room | None, tool: str, cells: Cells) -> None:
    old = load(Shape, room.shape) if room and room.shape else None
    if tool == "fit" and old:
        shape = old.fitted_to(box := box_of(cells))
        if box[2:] == old.box[2:]:
            moved = editor_tools.carried(
                load(Features, row.features), old.cells(), box[0] - old.box[0], box[1] - old.box[1]
            )
            act.set(row, features=dump(moved))
    elif tool == Outline.IRREGULAR:
        shape = Shape.of_cells(cells | (old.cells() if old else frozenset()))
    else:
        shape = Shape(Outline.ROUND if tool == Outline.ROUND else Outline.RECT, box_of(cells))
    if not old or prod(shape.box[2:]) > prod(old.box[2:]):
        others = (
            other for other in map_of(row, rooms_in(row)).rooms if not room or other.id != room.pk
        )
        check_area([shape.box, *(other.shape.box for other in others)])
    room = room or rooms.add_rooms(act, row, [KeyedRoom("", "")])[0]
    act.set(room, shape=dump(shape))
    act.reply["room"] = room.pk


@action(GM, form=StrokeForm)
def stroke(act: Action, form: StrokeForm, pk: int) -> None:
    row, data = own_dungeon(act, pk), form.cleaned_data
    room = get_object_or_404(row.rooms, pk=data["room"], gone=False) if data["room"] else None
    tool, cells = data["tool"], data["cells"]
    with revising(act, row):
        if tool not in editor_tools.TOOLS:
            _shape_room(act, row, room, tool, cells)
            return
        before = load(Features, row.features)
        if len(cells) == 1 and tool in (*Door, "erase"):
            layout, [cell] = Layout(map_of(row, rooms_in(row))), cells
            if cell in layout.doors:
                cells = layout.whole_door(cell)
            elif tool != "erase":
                cells = layout.doorway_at(cell)
        act.set(row, features=dump(after := editor_tools.painted(before, tool, cells)))
        # With nothing else under it, the eraser trims the room that is selected.
        if tool == "erase" and after == before and room and room.shape:
            whole = load(Shape, room.shape).cells()
            if whole & cells:
                act.set(room, shape=dump(Shape.of_cells(whole - cells)) if whole - cells else None)


class MapPictureForm(PictureForm):
    CELL = PICTURE_CELL
    LONGEST = 100 * CELL


@action(GM, form=MapPictureForm)
def set_picture(act: Action, form: MapPictureForm, pk: int) -> None:
    row = own_dungeon(act, pk)
    with revising(act, row):
        act.set(row, picture_id=form.save(act))


@action(GM)
def remove_picture(act: Action, pk: int) -> None:
    row = own_dungeon(act, pk)
    with revising(act, row):
        act.set(row, picture_id=None)
