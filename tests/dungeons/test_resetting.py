import pytest

from tests.dungeons.test_editor import stroke
from tests.factories import RoomFactory


@pytest.mark.parametrize("by_undo", [False, True])
def test_a_removed_room_comes_back_unplayed_after_a_reset(game, dice, by_undo):
    RoomFactory(dungeon=game.dungeon, name="Shed", rating=2)
    room = game.room("Shed")
    game.gm.edit(room, "loot", "Rope")
    game.gm.does("enter_room", room)
    dice("6 1 1 1", "2 2")
    game.player.does("roll", **game.choice("Ranger", game.character("Shed")))
    game.gm.does("give_loot", room, loot="Rope", hero=game.una.pk)
    game.gm.does("clear_room", room)
    game.campaign.characters.filter(name="Shed").update(penalty=1, injuries="Dented")
    for _ in range(2 * by_undo):
        game.gm.does("undo_edit", game.dungeon)
    if not by_undo:
        game.gm.does("remove_room", room)
    game.gm.does("reset_dungeon", game.dungeon)
    game.gm.does("redo_edit" if by_undo else "undo_edit", game.dungeon)
    room = game.room("Shed")
    assert (room.gone, room.revealed, room.cleared, room.looted) == (False, False, False, [])
    assert (game.dice_left("Shed"), room.foe.penalty, room.foe.injuries) == ([2], 0, "")


def test_an_erased_secret_door_comes_back_unfound_after_a_reset(game):
    stroke(game, "rect", "1,1 3,3", game.room("Toll Stair"))
    stroke(game, "secret", "4,2")
    game.gm.does("tap_map", game.dungeon, at="4,2")
    stroke(game, "erase", "4,2")
    game.gm.does("reset_dungeon", game.dungeon)
    game.gm.does("undo_edit", game.dungeon)
    assert "Reveal this secret door" in game.gm.get("map", game.dungeon).text
