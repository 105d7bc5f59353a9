from tests.factories import DungeonFactory


def test_entering_a_room_reveals_it_and_no_other(game):
    assert "Eel Pens" not in game.projector.reads("play")
    game.gm.does("enter_room", game.room("Eel Pens"))
    for viewer in (game.player, game.projector):
        page = viewer.reads("play")
        assert "The party entered Eel Pens (4)" in page
        assert "Toll Stair" not in page


def test_a_room_keeps_its_losses_while_the_party_is_away(game, dice):
    game.gm.does("enter_room", game.room("Toll Stair"))
    stair = game.character("Toll Stair")
    dice("6 1 1 1", "2 2")
    game.player.does("roll", **game.choice("Ranger", stair))
    game.gm.does("enter_room", game.room("Eel Pens"))
    assert "no longer" in game.player.is_refused("roll", **game.choice("Ranger", stair))
    game.gm.does("enter_room", game.room("Toll Stair"))
    assert game.cliche("Toll Stair").current == 1


def test_a_room_without_a_rating_has_the_dungeons(game):
    game.gm.does("enter_room", game.room("Pump Room"))
    assert game.player.last_line() == "The party entered Pump Room (5)"
    game.gm.edit(game.dungeon, "rating", 7)
    assert game.cliche("Eel-infested Waterworks").current == 7
    game.gm.edit(game.dungeon, "rating", "")
    assert game.character("Pump Room").arrived is None


def test_editing_a_room_changes_what_is_fought(game):
    room = game.room("Toll Stair")
    game.gm.does("enter_room", room)
    game.gm.edit(room, "name", "Newt Stair")
    game.gm.edit(room, "rating", 3)
    assert game.cliche("Newt Stair").current == 3


def test_more_rooms_take_the_next_keys_and_nothing_pasted_is_dropped(game):
    game.gm.does("add_rooms", game.dungeon, rooms="Mind the eels.\nShed (2)\nDen (1)")
    game.dungeon.refresh_from_db()
    assert list(game.dungeon.rooms.values_list("key", flat=True)) == ["1", "2", "3", "4", "5"]
    assert game.dungeon.notes == "Mind the eels."


def test_a_key_used_twice_refuses_the_whole_paste(game):
    reason = game.gm.is_refused("add_rooms", game.dungeon, rooms="9. Shed (2)\n2. Den (1)")
    assert "“Den” has the key 2" in reason
    assert game.dungeon.rooms.count() == 3
    assert game.gm.edit(game.room("Toll Stair"), "key", "2").status_code == 422


def test_a_removed_dungeon_leaves_the_table_and_can_be_brought_back(game):
    game.gm.does("enter_room", game.room("Toll Stair"))
    game.gm.does("remove_dungeon", game.dungeon)
    assert game.character("Toll Stair").arrived is None
    assert game.player.last_line() == "The party entered Toll Stair (2)"
    game.gm.does("bring_back", "dungeon", game.dungeon)
    assert game.gm.get("dungeon", game.dungeon).status_code == 200


def test_a_room_typed_between_rooms_does_not_give_away_a_newer_dungeon(game):
    game.gm.does("enter_room", game.room("Toll Stair"))
    DungeonFactory(campaign=game.campaign, title="Lair of the Mayor", rooms=[("Hall", 2)])
    game.gm.does("leave_room", game.room("Toll Stair"))
    game.type_in_box("room: Corridor (1)")
    assert game.room("Corridor").dungeon == game.dungeon


def test_a_room_entered_by_mistake_is_hidden_again(game):
    game.gm.does("enter_room", game.room("Eel Pens"))
    game.gm.taps("Undo")
    assert "Eel Pens" not in game.player.reads("play") + game.projector.reads("play")
