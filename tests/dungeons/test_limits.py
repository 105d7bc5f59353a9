"""A limit is the same whichever way the thing comes in."""

import pytest

from dungeons.models import Room
from formats.plain_text import MAX_PASTE
from formats.room_keys.key import MAX_KEY, MAX_NOTES, MAX_ROOMS
from rulebook.cliches import MAX_NAME
from tests.dungeons.test_editor import stroke


def test_the_maps_undo_cannot_bring_back_one_room_too_many(game):
    game.gm.does("add_rooms", game.dungeon, rooms="Cell (1)\n" * (MAX_ROOMS - 3))
    game.gm.does("remove_room", game.room("Eel Pens"))
    game.type_in_box("Shed (2)", "room")
    assert "at most 300 rooms" in game.gm.is_refused("undo_edit", game.dungeon)


@pytest.mark.parametrize(("route", "field"), [("add_rooms", "rooms"), ("save_key", "text")])
def test_a_key_that_is_counted_on_fits_its_column(game, route, field):
    assert Room._meta.get_field("key").max_length == MAX_KEY
    game.gm.edit(game.room("Eel Pens"), "key", "9" * MAX_KEY)
    game.gm.does(route, game.dungeon, **{field: "Shed (2)"})
    assert game.room("Shed").key == "2"


def test_the_longest_name_takes_a_rating_in_the_editor_as_in_a_paste(game):
    room = game.room("Eel Pens")
    game.gm.edit(room, "name", f"{'x' * MAX_NAME} (7)")
    assert (len(room.name), room.rating) == (MAX_NAME, 7)
    assert game.gm.edit(room, "name", f"{'y' * (MAX_NAME + 1)} (7)").status_code == 422


@pytest.mark.parametrize(("more", "status"), [(0, 200), (1, 422)])
def test_notes(game, more, status):
    notes = "x" * (MAX_NOTES + more)
    replies = [
        game.gm.edit(game.room("Eel Pens"), "notes", notes),
        game.gm.edit(game.dungeon, "notes", notes),
        game.gm.tries("make_dungeon", rooms=f"1. Hall (2)\n{notes}"),
        game.gm.tries("save_dungeon", text=f"{notes}\n1. Hall (2)"),
    ]
    assert [reply.status_code for reply in replies] == [status] * 4


def test_a_browsers_line_ends_do_not_count_against_a_paste(game):
    text = "1. Hall (2)" + "\r\n" * (MAX_PASTE - 20) + "Dusty"
    game.gm.does("make_dungeon", rooms=text)
    game.gm.does("save_dungeon", text=text)
    assert list(Room.objects.filter(name="Hall").values_list("notes", flat=True)) == ["Dusty"] * 2


def test_a_map_too_long_to_paste_is_sent_to_the_file_button(game):
    text = '{"rects": [' + " " * MAX_PASTE + "]}"
    assert "as a file" in game.gm.is_refused("preview_dungeon", text=text)


def test_no_more_floor_can_be_drawn_than_imported(game):
    for _ in range(4):
        stroke(game, "rect", "0,0 199,199")
    refusal = game.gm.is_refused("stroke", game.dungeon, tool="rect", cells="0,0 1,1")
    assert "more floor" in refusal
