import pytest

from campaigns.serialization import load
from dungeons.models import Dungeon
from formats.map_shapes import Door, Features, Outline, Shape


def stroke(table, tool, cells, room=None):
    return table.gm.does(
        "stroke", table.dungeon, tool=tool, cells=cells, room=room.pk if room else ""
    )


def design(dungeon):
    dungeon.refresh_from_db()
    rooms = dungeon.rooms.filter(gone=False).values_list("key", "name", "rating", "notes", "shape")
    return dungeon.hook, load(Features, dungeon.features), list(rooms)


def shape_of(room):
    room.refresh_from_db()
    return load(Shape, room.shape)


def test_a_drawn_room_gets_the_next_key_and_a_typed_one_can_be_placed(table):
    stroke(table, "round", "9,9 5,5")
    assert shape_of(table.room("Room 4")) == Shape(Outline.ROUND, (5, 5, 5, 5))
    table.add("room: Shed (2)")
    stroke(table, "rect", "20,20 22,21", table.room("Shed"))
    assert "Shed" in table.player.reads("explored")
    assert ">5</text>" in table.player.get("map", table.dungeon).text


def test_a_room_moves_with_its_water_stretches_and_is_trimmed(table):
    room = table.room("Eel Pens")
    stroke(table, "irregular", "1,1 2,1 1,2", room)
    stroke(table, "water", "1,1")
    stroke(table, "fit", "11,1 12,2", room)
    assert design(table.dungeon)[1].water == {(11, 1)}
    stroke(table, "fit", "11,1 14,4", room)
    assert len(shape_of(room).cells()) == 12
    stroke(table, "erase", "14,1 14,2", room)
    assert shape_of(room).box == (11, 1, 3, 4)


def test_erasing_a_door_leaves_its_corridor(table):
    stroke(table, "corridors", "1,1 2,1")
    stroke(table, "locked", "1,1")
    assert design(table.dungeon)[1].doors == (((1, 1), Door.LOCKED),)
    stroke(table, "erase", "1,1")
    assert design(table.dungeon)[1] == Features(frozenset({(1, 1), (2, 1)}))


def test_undo_and_redo_cover_the_map_and_the_key(table):
    gm, room = table.gm, table.room("Eel Pens")
    steps = [
        lambda: stroke(table, "rect", "1,1 3,3"),
        lambda: stroke(table, "corridors", "4,2 5,2"),
        lambda: gm.edit(room, "name", "Eel Parlour (6)"),
        lambda: gm.edit(table.dungeon, "hook", "Wells run backwards."),
        lambda: gm.does("reroll_room", room),
        lambda: gm.does("add_rooms", table.dungeon, rooms="Shed\nDen"),
        lambda: gm.does("remove_room", room),
    ]
    states = [design(table.dungeon)]
    for step in steps:
        step()
        assert design(table.dungeon) != states[-1]
        states.append(design(table.dungeon))
    for state in states[-2::-1]:
        gm.does("undo_edit", table.dungeon)
        assert design(table.dungeon) == state
    assert "nothing to undo" in gm.is_refused("undo_edit", table.dungeon)
    for state in states[1:]:
        gm.does("redo_edit", table.dungeon)
        assert design(table.dungeon) == state


def test_editing_one_room_sends_that_room_alone(table):
    screen = table.gm.watch("dungeon", table.dungeon)
    screen.news()
    table.gm.edit(room := table.room("Eel Pens"), "notes", "Damp.")
    assert [html.split('"')[1] for html in screen.news()["panels"]] == [
        "history",
        f"room-{room.pk}",
    ]


@pytest.mark.parametrize("cells", ["199,199 200,199", "-1,0 3,3"])
def test_the_grid_has_an_edge(table, cells):
    assert "200 by 200" in table.gm.is_refused("stroke", table.dungeon, tool="rect", cells=cells)


def test_the_three_hundred_and_first_room_is_refused(table):
    table.gm.does("add_rooms", table.dungeon, rooms="Cell (1)\n" * 297)
    assert "at most 300" in table.gm.is_refused(
        "stroke", table.dungeon, tool="rect", cells="1,1 2,2"
    )


def test_generating_suits_the_table_and_a_room_rolls_again_alone(table):
    table.set(family=True)
    assert "not on offer" in table.gm.is_refused("generate", theme="plague-abbey")
    table.gm.does("generate", seed="7")
    dungeon = table.campaign.dungeons.latest("pk")
    before = design(dungeon)[2]
    table.gm.does("reroll_room", dungeon.rooms.all()[3])
    after = design(dungeon)[2]
    assert [n for n in range(10) if before[n] != after[n]] == [3]
    assert len({room[1] for room in after}) == 10


def test_a_copy_goes_only_to_ones_own_campaign_and_is_unplayed(table):
    stroke(table, "rect", "1,1 3,3", table.room("Eel Pens"))
    table.gm.does("enter_room", table.room("Eel Pens"))
    mine = table.account.campaigns.create(name="Mine")
    theirs = type(table.account).objects.create_user("rival").campaigns.create(name="Theirs")
    assert table.gm.tries("copy_dungeon", table.dungeon, campaign=theirs.pk).status_code == 404
    table.gm.does("copy_dungeon", table.dungeon, campaign=mine.pk)
    copy = Dungeon.objects.get(campaign=mine)
    assert design(copy) == design(table.dungeon)
    assert not copy.rooms.filter(revealed=True).exists()


def test_generating_again_does_not_repeat_a_plot(table):
    for _ in range(4):
        table.gm.does("generate", theme="toyworks", size=6)
    assert table.campaign.dungeons.values("title").distinct().count() == 5
