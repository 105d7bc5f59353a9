"""What one stroke on the editor's map does."""

from math import prod

from django.shortcuts import get_object_or_404

from campaigns.serialization import dump, load
from campaigns.services.actions import Action
from dungeons.maps import editor_tools
from dungeons.maps.layout import Layout
from dungeons.models import Dungeon, Room
from dungeons.queries.dungeons import find_dungeon, rooms_in
from dungeons.queries.maps import map_of
from dungeons.services import rooms
from dungeons.services.editor import revising
from formats.map_files.imported_map import check_area
from formats.map_shapes import Cells, Door, Features, Outline, Shape, box_of
from formats.room_keys.key import KeyedRoom


def stroke(act: Action, pk: int, tool: str, cells: Cells, room: int | None) -> None:
    dungeon = find_dungeon(act.campaign, pk)
    selected = get_object_or_404(dungeon.rooms, pk=room, gone=False) if room else None
    apply = _paint if tool in editor_tools.TOOLS else _shape_room
    with revising(act, dungeon):
        apply(act, dungeon, selected, tool, cells)


def _shape_room(act: Action, dungeon: Dungeon, room: Room | None, tool: str, cells: Cells) -> None:
    old = load(Shape, room.shape) if room and room.shape else None
    if tool == "fit" and old:
        shape = old.fitted_to(box := box_of(cells))
        if box[2:] == old.box[2:]:
            dx, dy = box[0] - old.box[0], box[1] - old.box[1]
            moved = editor_tools.carried(load(Features, dungeon.features), old.cells(), dx, dy)
            act.set(dungeon, features=dump(moved))
    elif tool == Outline.PIN:
        shape = Shape.pin(min(cells))
    elif tool == Outline.IRREGULAR:
        shape = Shape.of_cells(cells | (old.cells() if old else frozenset()))
    else:
        shape = Shape(Outline.ROUND if tool == Outline.ROUND else Outline.RECT, box_of(cells))
    if not old or prod(shape.box[2:]) > prod(old.box[2:]):
        others = map_of(dungeon, [other for other in rooms_in(dungeon) if other != room]).rooms
        check_area([shape.box, *(other.shape.box for other in others)])
    room = room or rooms.add_rooms(act, dungeon, [KeyedRoom("", "")])[0]
    act.set(room, shape=dump(shape))
    act.reply["room"] = room.pk


def _paint(act: Action, dungeon: Dungeon, room: Room | None, tool: str, cells: Cells) -> None:
    before = load(Features, dungeon.features)
    if len(cells) == 1 and tool in (*Door, "erase"):
        layout, [cell] = Layout(map_of(dungeon, rooms_in(dungeon))), cells
        if cell in layout.doors:
            cells = layout.whole_door(cell)
        elif tool != "erase":
            cells = layout.doorway_at(cell)
    act.set(dungeon, features=dump(after := editor_tools.painted(before, tool, cells)))
    # With nothing else under it, the eraser trims the room that is selected.
    if tool == "erase" and after == before and room and room.shape:
        whole = load(Shape, room.shape).cells()
        if whole & cells:
            act.set(room, shape=dump(Shape.of_cells(whole - cells)) if whole - cells else None)
