import pytest

from tests.dungeons.test_editor import design, stroke


@pytest.fixture
def mapped(table):
    """The stair, a secret door, a corridor and the pens, in a row."""
    stroke(table, "rect", "1,1 3,3", table.room("Toll Stair"))
    stroke(table, "rect", "7,1 9,3", table.room("Eel Pens"))
    stroke(table, "corridors", "4,2 5,2 6,2")
    stroke(table, "secret", "4,2")
    return table


def width(table, **query):
    """Of the projector's map in cells, without its margins."""
    svg = table.projector.get("map", table.dungeon, **query).text
    return int(svg.partition('viewBox="')[2].split()[2]) // 40 - 2


def test_the_map_is_uncovered_tap_by_tap(mapped):
    table, pens = mapped, mapped.room("Eel Pens")
    assert table.projector.get("map", table.dungeon).status_code == 404
    table.gm.does("enter_room", table.room("Toll Stair"))
    assert width(table) == width(table, players="", editing="") == 3
    screen = table.projector.watch("play")
    screen.news()
    for at, cells in [("4,2", 4), ("5,2", 6), ("5,2", 4)]:
        table.gm.does("tap_map", table.dungeon, at=at)
        assert (width(table), "data-map" in screen.news()["panels"][0]) == (cells, True)
    for cells in (9, 4):
        table.gm.does("enter_room", pens, reveal="on")
        assert width(table) == cells


def test_loot_foes_wandering_and_odds_from_the_room(mapped, dice):
    table, stair = mapped, mapped.room("Toll Stair")
    table.gm.edit(stair, "loot", "Very Good Wrench +2, Button")
    table.gm.edit(table.dungeon, "wandering", "1-5. Drips\n6. Bog Imp (2)")
    table.gm.does("enter_room", stair)
    assert "Una 75% · Odo 75%" in table.gm.reads("play")
    table.gm.does("give_loot", stair, loot="Very Good Wrench +2", hero=table.odo.pk)
    assert table.player.last_line() == "Odo gained Very Good Wrench +2"
    assert "already" in table.gm.is_refused(
        "give_loot", stair, loot="Very Good Wrench +2", hero=table.una.pk
    )
    table.gm.does("spawn", stair, name="2 Newts")
    assert table.player.last_line() == "The party faces Newts 1, Newts 2 (2)"
    dice("6")
    table.gm.does("wander", table.dungeon)
    assert "Add Bog Imp (2)" in table.gm.buttons()


def test_a_beaten_room_stays_cleared_until_the_dungeon_is_reset(mapped, dice):
    table, stair = mapped, mapped.room("Toll Stair")
    table.gm.does("enter_room", stair)
    dice("6 1", "1 1", "6 1", "1")
    for _ in range(2):
        table.player.does("roll", **table.choice("Cook", table.character("Toll Stair")))
    table.gm.does("tap_map", table.dungeon, at="4,2")
    assert table.room("Toll Stair").cleared
    table.gm.does("reset_dungeon", table.dungeon)
    assert table.projector.get("map", table.dungeon).status_code == 404
    table.gm.does("enter_room", stair)
    assert (table.room("Toll Stair").cleared, table.dice_left("Toll Stair"), width(table)) == (
        False,
        [2],
        3,
    )
    assert not table.scene().is_out(table.character("Toll Stair").pk)


def test_the_players_page_and_file_leave_out_the_secrets(mapped):
    table = mapped
    for field in ("told", "notes", "loot"):
        table.gm.edit(table.room("Toll Stair"), field, f"stair-{field}")
    table.gm.edit(table.dungeon, "wandering", "Leeches")
    secrets = ["stair-notes", "stair-loot", "Leeches", "Eel Pens"]
    ours, theirs = (
        table.gm.reads("print", table.dungeon),
        table.gm.reads("print", table.dungeon, players=""),
    )
    assert [[word in page for word in secrets] for page in (ours, theirs)] == [
        [True] * 4,
        [False] * 4,
    ]
    file = table.gm.get("map_file", table.dungeon)
    assert file["Content-Disposition"] == 'attachment; filename="the-drowned-cistern.svg"'
    for page in (ours, theirs, file.text):
        assert all(
            words in page
            for words in ("S. John Ross", "Matausch", "Games Workshop", "risusrpg.com")
        )
    assert "stair-told" in theirs


def test_a_room_that_is_hidden_again_and_rewritten_is_not_given_away_by_the_log(mapped):
    table, stair = mapped, mapped.room("Toll Stair")
    table.gm.does("enter_room", stair)
    table.player.does("roll", **table.choice("Ranger", table.character("Toll Stair")))
    table.gm.does("reset_dungeon", table.dungeon)
    table.gm.edit(stair, "name", "Ambush (9)")
    log = table.player.reads("log")
    assert ("Ambush" in log, "to 9" in log, "entered Toll Stair (2)" in log) == (False, False, True)
    table.gm.does("enter_room", stair)
    assert table.dice_left("Ambush") == [9]


def test_a_secret_door_on_a_rooms_own_wall_hides_what_is_behind_it(table):
    stroke(table, "rect", "1,1 3,3", table.room("Toll Stair"))
    stroke(table, "secret", "3,2")
    stroke(table, "corridors", "4,2 5,2")
    stroke(table, "rect", "6,1 8,3", table.room("Eel Pens"))
    table.gm.does("enter_room", table.room("Toll Stair"))
    assert width(table) == 3
    assert "Eel Pens" not in table.gm.reads("print", table.dungeon, players="")


@pytest.mark.parametrize("tapped", ["4,3", "3,2"])
def test_a_door_spans_a_wide_corridor_and_is_revealed_and_erased_whole(table, tapped):
    stroke(table, "rect", "1,1 3,6", table.room("Toll Stair"))
    stroke(table, "rect", "10,1 12,6", table.room("Eel Pens"))
    stroke(table, "corridors", " ".join(f"{x},{y}" for x in range(4, 10) for y in range(2, 6)))
    stroke(table, "secret", tapped)
    assert [cell for cell, _ in design(table.dungeon)[1].doors] == [(4, y) for y in range(2, 6)]
    table.gm.does("enter_room", table.room("Toll Stair"))
    assert width(table) == 3
    table.gm.does("tap_map", table.dungeon, at="4,5")
    table.dungeon.refresh_from_db()
    assert (width(table), len(table.dungeon.shown)) == (4, 4)
    stroke(table, "erase", "4,2")
    assert width(table) == 9


def test_two_of_the_same_loot_and_a_number_in_a_name(table):
    room = table.room("Toll Stair")
    table.gm.edit(room, "name", "Cell (Block 2)")
    table.gm.edit(room, "loot", "Rope, Rope")
    for hero in (table.una, table.odo):
        table.gm.does("give_loot", room, loot="Rope", hero=hero.pk)
    assert room.name == "Cell (Block 2)"
