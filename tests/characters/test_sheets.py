import pytest


def test_numbers_are_logged_with_what_they_were_and_text_is_not(table):
    table.player.edit(table.cliche("Ranger"), "current", 2)
    table.player.edit(table.una, "description", "Tall.")
    assert table.projector.last_line() == "Una · Ranger | Dice left: from 4 to 2, set by Ada."
    change = ["characters.cliche", table.cliche("Ranger").pk, "current", 4, 2, "cost"]
    assert table.campaign.entries.latest("seq").changes == [change]
    table.gm.edit(table.una, "fate_points", 2)
    assert table.player.last_line() == "Una | Fate Points: from 0 to 2, set by GM."


def test_lost_dice_are_drawn_as_gaps(table):
    table.other.edit(table.cliche("Ferryman"), "current", 1)
    assert table.other.get("sheet", table.odo).text.count('"cube lost"') == 3


def test_a_new_rating_keeps_the_dice_lost(table):
    liar = table.cliche("Liar")
    table.other.edit(liar, "current", 1)
    table.other.edit(liar, "rating", 4)
    assert liar.current == 3
    table.other.edit(liar, "rating", 1)
    assert liar.current == 0


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("current", 3, "No more than 2"),
        ("current", -1, "Dice left: Ensure"),
        ("rating", "many", "Rating: Enter a whole number"),
        ("rating", 3, "makes 11 dice"),
        ("name", "", "Cliché: This field is required"),
        ("name", "x" * 81, "at most 80 characters"),
        ("tools", "a\0b", "Null characters"),
        ("specialty", "Soup", "Clear “Tracking” first"),
    ],
)
def test_a_bad_edit_is_refused_with_the_cause(table, field, value, reason):
    cook = table.cliche("Cook")
    before = getattr(cook, field)
    assert reason in table.player.edit(cook, field, value).json()["message"]
    assert getattr(cook, field) == before


@pytest.mark.parametrize("field", ["gm_notes", "seat_id", "gone", "campaign", "nonsense"])
def test_only_the_sheets_own_fields_can_be_edited(table, field):
    response = table.player.tries("edit_character", table.una, field=field, value="1")
    assert response.status_code == 403


def test_the_gm_may_go_past_the_budget(table):
    cook = table.cliche("Cook")
    table.gm.edit(cook, "rating", 9)
    assert cook.rating == 9


def test_stale_edits_to_different_fields_both_stand(table):
    table.gm.edit(table.una, "description", "Tall.", was="")
    table.player.edit(table.una, "notes", "Owes Odo.", was="")
    assert (table.una.description, table.una.notes) == ("Tall.", "Owes Odo.")


def test_a_stale_edit_to_the_same_field_is_shown_the_other(table):
    table.gm.edit(table.una, "description", "Tall.\r\nDamp.", was="")
    response = table.player.edit(table.una, "description", "Short.", was="")
    assert (response.status_code, response.json()["theirs"]) == (409, "Tall.\nDamp.")
    assert table.una.description == "Tall.\nDamp."
    table.player.edit(table.una, "description", "Short.", was="Tall.\r\nDamp.")
    assert table.una.description == "Short."


def test_parts_are_added_and_removed(table):
    ben, odo = table.other, table.odo
    ben.does("add_cliche", odo, cliche="Poet")
    ben.does("add_sidekick", odo, name="Tub", cliche="Leaky Boat (3)")
    ben.does("add_gear", odo, gear="Good Pole (+2 dice)")
    assert "makes 11 dice" in ben.is_refused("add_cliche", odo, cliche="Spy (1)")
    ben.does("make_primary", table.cliche("Poet"))
    ben.does("remove_cliche", table.cliche("Liar"))
    ben.does("remove_gear", odo.gear.get())
    ben.does("remove_character", table.character("Tub"))
    assert [line.text for line in ben.lines()[-7:]] == [
        "Odo gained Poet (1)",
        "Odo gained Tub (3)",
        "Odo gained Good Pole +2",
        "Odo is now Poet above all",
        "Odo gave up Liar (2)",
        "Odo gave up Good Pole +2",
        "Tub left the story",
    ]
    assert [c.name for c in odo.cliches.filter(gone=False)] == ["Poet", "Ferryman"]


def test_the_last_cliche_stays(table):
    assert "needs a Cliché" in table.player.is_refused("remove_cliche", table.cliche("Otter"))


def test_one_device_holds_several_heroes_and_a_hero_has_one_player(table):
    bree = table.make_hero(table.gm, "Bree", "Witch (4)")
    assert table.player.does("take_hero", bree) == {"goto": table.player.url("play_as", bree)}
    assert table.other.is_refused("take_hero", bree) == "Ada is playing Bree."
    assert "Witch" in table.player.reads("play_as", bree)
    assert "Ranger" in table.player.reads("play_as", table.una)


def test_private_notes_do_not_pass_to_the_next_player(table):
    table.player.edit(table.una, "notes", "I took the spoons.")
    table.player.does("free_hero", table.una)
    table.player.does("take_hero", table.una)
    assert "spoons" in table.player.reads("sheet", table.una)
    table.gm.does("remove_player", table.player.viewer.seat_id)
    assert "spoons" not in table.other.get("sheet", table.una).text
    table.other.does("take_hero", table.una)
    assert "spoons" not in table.other.get("sheet", table.una).text
    assert "spoons" in table.gm.reads("sheet", table.una)


def test_a_removed_hero_can_be_brought_back(table):
    table.gm.does("remove_character", table.una)
    assert table.player.get("sheet", table.una).status_code == 404
    table.gm.does("bring_back", "hero", table.una)
    assert "Tracking" in table.player.reads("play")


def test_a_rating_typed_with_a_name_is_read_as_one(table):
    table.other.does("add_cliche", table.odo, cliche="Poet 2")
    liar = table.cliche("Liar")
    assert table.other.edit(liar, "name", "Fibber (1)").json() == {"saved": "Fibber"}
    assert (liar.name, liar.rating, table.cliche("Poet").rating) == ("Fibber", 1, 2)


def test_a_secret_typed_into_the_description_gets_a_warning(table):
    assert "notice" not in table.gm.edit(table.una, "description", "Tall").json()
    warned = table.gm.edit(table.una, "description", "Tall\nGM notes: a spy").json()
    assert "Players can read the description" in warned["notice"]
