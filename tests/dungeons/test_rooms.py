def test_entering_a_room_reveals_it_and_no_other(table):
    assert "Eel Pens" not in table.projector.reads("play")
    table.gm.does("enter_room", table.room("Eel Pens"))
    for viewer in (table.player, table.projector):
        page = viewer.reads("play")
        assert "The party entered Eel Pens (4)" in page
        assert "Toll Stair" not in page


def test_a_room_keeps_its_losses_while_the_party_is_away(table, dice):
    table.gm.does("enter_room", table.room("Toll Stair"))
    stair = table.character("Toll Stair")
    dice("6 1 1 1", "2 2")
    table.player.does("roll", **table.choice("Ranger", stair))
    table.gm.does("enter_room", table.room("Eel Pens"))
    assert "no longer" in table.player.is_refused("roll", **table.choice("Ranger", stair))
    table.gm.does("enter_room", table.room("Toll Stair"))
    assert table.cliche("Toll Stair").current == 1


def test_a_room_without_a_rating_has_the_dungeons(table):
    table.gm.does("enter_room", table.room("Pump Room"))
    assert table.player.last_line() == "The party entered Pump Room (5)"
    table.gm.edit(table.dungeon, "rating", 7)
    assert table.cliche("Eel-infested Waterworks").current == 7
    table.gm.edit(table.dungeon, "rating", "")
    assert table.character("Pump Room").arrived is None


def test_editing_a_room_changes_what_is_fought(table):
    room = table.room("Toll Stair")
    table.gm.does("enter_room", room)
    table.gm.edit(room, "name", "Newt Stair")
    table.gm.edit(room, "rating", 3)
    assert table.cliche("Newt Stair").current == 3


def test_more_rooms_take_the_next_keys_and_nothing_pasted_is_dropped(table):
    table.gm.does("add_rooms", table.dungeon, rooms="Mind the eels.\nShed (2)\nDen (1)")
    table.dungeon.refresh_from_db()
    assert list(table.dungeon.rooms.values_list("key", flat=True)) == ["1", "2", "3", "4", "5"]
    assert table.dungeon.notes == "Mind the eels."


def test_a_key_used_twice_refuses_the_whole_paste(table):
    reason = table.gm.is_refused("add_rooms", table.dungeon, rooms="9. Shed (2)\n2. Den (1)")
    assert "“Den” has the key 2" in reason
    assert table.dungeon.rooms.count() == 3
    assert table.gm.edit(table.room("Toll Stair"), "key", "2").status_code == 422


def test_a_removed_dungeon_leaves_the_table_and_can_be_brought_back(table):
    table.gm.does("enter_room", table.room("Toll Stair"))
    table.gm.does("remove_dungeon", table.dungeon)
    assert table.character("Toll Stair").arrived is None
    assert table.player.last_line() == "The party entered Toll Stair (2)"
    table.gm.does("bring_back", "dungeon", table.dungeon)
    assert table.gm.get("dungeon", table.dungeon).status_code == 200


def test_a_room_typed_between_rooms_does_not_give_away_a_newer_dungeon(table):
    table.gm.does("enter_room", table.room("Toll Stair"))
    table.gm.does("make_dungeon", rooms="Lair of the Mayor\n1. Hall (2)")
    table.gm.does("leave_room", table.room("Toll Stair"))
    table.add("room: Corridor (1)")
    assert table.room("Corridor").dungeon == table.dungeon


def test_a_room_entered_by_mistake_is_hidden_again(table):
    table.gm.does("enter_room", table.room("Eel Pens"))
    table.gm.taps("Undo")
    assert "Eel Pens" not in table.player.reads("play") + table.projector.reads("play")
