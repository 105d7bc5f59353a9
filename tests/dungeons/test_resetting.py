import pytest

from tests.dungeons.test_editor import stroke


@pytest.mark.parametrize("by_undo", [False, True])
def test_a_removed_room_comes_back_unplayed_after_a_reset(table, dice, by_undo):
    table.gm.does("add_rooms", table.dungeon, rooms="Shed (2)")
    room = table.room("Shed")
    table.gm.edit(room, "loot", "Rope")
    table.gm.does("enter_room", room)
    dice("6 1 1 1", "2 2")
    table.player.does("roll", **table.choice("Ranger", table.character("Shed")))
    table.gm.does("give_loot", room, loot="Rope", hero=table.una.pk)
    table.gm.does("clear_room", room)
    table.campaign.characters.filter(name="Shed").update(penalty=1, injuries="Dented")
    for _ in range(2 * by_undo):
        table.gm.does("undo_edit", table.dungeon)
    if not by_undo:
        table.gm.does("remove_room", room)
    table.gm.does("reset_dungeon", table.dungeon)
    table.gm.does("redo_edit" if by_undo else "undo_edit", table.dungeon)
    room = table.room("Shed")
    assert (room.gone, room.revealed, room.cleared, room.looted) == (False, False, False, [])
    assert (table.dice_left("Shed"), room.foe.penalty, room.foe.injuries) == ([2], 0, "")


def test_an_erased_secret_door_comes_back_unfound_after_a_reset(table):
    stroke(table, "rect", "1,1 3,3", table.room("Toll Stair"))
    stroke(table, "secret", "4,2")
    table.gm.does("tap_map", table.dungeon, at="4,2")
    stroke(table, "erase", "4,2")
    table.gm.does("reset_dungeon", table.dungeon)
    table.gm.does("undo_edit", table.dungeon)
    assert "Reveal this secret door" in table.gm.get("map", table.dungeon).text
