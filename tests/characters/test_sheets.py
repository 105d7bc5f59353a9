import pytest

from tests.factories import HeroFactory


def test_numbers_are_logged_with_what_they_were_and_text_is_not(game):
    game.player.edit(game.cliche("Ranger"), "current", 2)
    game.player.edit(game.una, "description", "Tall.")
    assert game.projector.last_line() == "Una · Ranger | Dice left: from 4 to 2, set by Ada."
    change = ["characters.cliche", game.cliche("Ranger").pk, "current", 4, 2, "cost"]
    assert game.campaign.entries.latest("seq").changes == [change]
    game.gm.edit(game.una, "fate_points", 2)
    assert game.player.last_line() == "Una | Fate Points: from 0 to 2, set by GM."


def test_lost_dice_are_drawn_as_gaps(game):
    game.other.edit(game.cliche("Ferryman"), "current", 1)
    assert game.other.get("sheet", game.odo).text.count('"cube lost"') == 3


def test_a_new_rating_keeps_the_dice_lost(game):
    liar = game.cliche("Liar")
    game.other.edit(liar, "current", 1)
    game.other.edit(liar, "rating", 4)
    assert liar.current == 3
    game.other.edit(liar, "rating", 1)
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
def test_a_bad_edit_is_refused_with_the_cause(game, field, value, reason):
    cook = game.cliche("Cook")
    before = getattr(cook, field)
    assert reason in game.player.edit(cook, field, value).json()["message"]
    assert getattr(cook, field) == before


@pytest.mark.parametrize("field", ["gm_notes", "seat_id", "gone", "campaign", "nonsense"])
def test_only_the_sheets_own_fields_can_be_edited(game, field):
    response = game.player.tries("edit_character", game.una, field=field, value="1")
    assert response.status_code == 403


def test_the_gm_may_go_past_the_budget(game):
    cook = game.cliche("Cook")
    game.gm.edit(cook, "rating", 9)
    assert cook.rating == 9


def test_stale_edits_to_different_fields_both_stand(game):
    game.gm.edit(game.una, "description", "Tall.", was="")
    game.player.edit(game.una, "notes", "Owes Odo.", was="")
    assert (game.una.description, game.una.notes) == ("Tall.", "Owes Odo.")


def test_a_stale_edit_to_the_same_field_is_shown_the_other(game):
    game.gm.edit(game.una, "description", "Tall.\r\nDamp.", was="")
    response = game.player.edit(game.una, "description", "Short.", was="")
    assert (response.status_code, response.json()["theirs"]) == (409, "Tall.\nDamp.")
    assert game.una.description == "Tall.\nDamp."
    game.player.edit(game.una, "description", "Short.", was="Tall.\r\nDamp.")
    assert game.una.description == "Short."


def test_parts_are_added_and_removed(game):
    ben, odo = game.other, game.odo
    ben.does("add_cliche", odo, cliche="Poet")
    ben.does("add_sidekick", odo, name="Tub", cliche="Leaky Boat (3)")
    ben.does("add_gear", odo, gear="Good Pole (+2 dice)")
    assert "makes 11 dice" in ben.is_refused("add_cliche", odo, cliche="Spy (1)")
    ben.does("make_primary", game.cliche("Poet"))
    ben.does("remove_cliche", game.cliche("Liar"))
    ben.does("remove_gear", odo.gear.get())
    ben.does("remove_character", game.character("Tub"))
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


def test_the_last_cliche_stays(game):
    assert "needs a Cliché" in game.player.is_refused("remove_cliche", game.cliche("Otter"))


def test_one_device_holds_several_heroes_and_a_hero_has_one_player(game):
    bree = HeroFactory(campaign=game.campaign, name="Bree", cliches=["Witch (4)"])
    assert game.player.does("take_hero", bree) == {"goto": game.player.url("play_as", bree)}
    assert game.other.is_refused("take_hero", bree) == "Ada is playing Bree."
    assert "Witch" in game.player.reads("play_as", bree)
    assert "Ranger" in game.player.reads("play_as", game.una)


def test_private_notes_do_not_pass_to_the_next_player(game):
    game.player.edit(game.una, "notes", "I took the spoons.")
    game.player.does("free_hero", game.una)
    game.player.does("take_hero", game.una)
    assert "spoons" in game.player.reads("sheet", game.una)
    game.gm.does("remove_player", game.player.viewer.seat_id)
    assert "spoons" not in game.other.get("sheet", game.una).text
    game.other.does("take_hero", game.una)
    assert "spoons" not in game.other.get("sheet", game.una).text
    assert "spoons" in game.gm.reads("sheet", game.una)


def test_a_removed_hero_can_be_brought_back(game):
    game.gm.does("remove_character", game.una)
    assert game.player.get("sheet", game.una).status_code == 404
    game.gm.does("bring_back", "hero", game.una)
    assert "Tracking" in game.player.reads("play")


def test_a_rating_typed_with_a_name_is_read_as_one(game):
    game.other.does("add_cliche", game.odo, cliche="Poet 2")
    liar = game.cliche("Liar")
    assert game.other.edit(liar, "name", "Fibber (1)").json() == {"saved": "Fibber"}
    assert (liar.name, liar.rating, game.cliche("Poet").rating) == ("Fibber", 1, 2)


def test_a_secret_typed_into_the_description_gets_a_warning(game):
    assert "notice" not in game.gm.edit(game.una, "description", "Tall").json()
    warned = game.gm.edit(game.una, "description", "Tall\nGM notes: a spy").json()
    assert "Players can read the description" in warned["notice"]
