"""Double-pumps, Funky Dice, Hooks and Tales, wherever they are typed and written."""

import pytest

from tests.characters.test_builder import build, rows
from tests.characters.test_text import as_text

ALL_ON = {"pumps": True, "dice": "funky", "hooks_and_tales": True, "sidekicks": True}


@pytest.fixture
def classic(game):
    game.play_by("risus", **ALL_ON)
    return game


def stored(character):
    return [str(cliche.rated) for cliche in character.cliches.filter(gone=False)]


def test_the_builder_takes_dice_as_typed_or_as_chosen(classic):
    chosen = {"c1-rating": 1, "c1-sides": 8, "c1-double_pump": "on", "s0-cliche": "Mule [1]"}
    hero = build(classic, classic.player, "Bree", "Giant (3d12)", "Witch", hook="Vain", **chosen)
    assert stored(hero) == ["Giant (3d12)", "Witch [1d8]"]
    assert stored(hero.sidekicks.get()) == ["Mule [1]"]
    assert "2 points are still unspent" in classic.player.reads("sheet", hero)
    refusal = classic.player.is_refused("make_hero", name="Cy", **rows("Giant (4d20)"))
    assert "80 points, and you have 60" in refusal


def test_size_and_double_pump_are_budgeted_logged_and_undone(classic):
    ferryman = classic.cliche("Ferryman")
    classic.other.edit(ferryman, "sides", 12)
    assert classic.gm.last_line() == "Odo · Ferryman | Die: from d6 to d12, set by Ben."
    assert "108 points" in classic.other.edit(ferryman, "double_pump", True).json()["message"]
    classic.other.taps("Undo")
    classic.other.edit(ferryman, "double_pump", True)
    assert classic.gm.last_line() == "Odo · Ferryman | Double-pump: from off to on, set by Ben."
    assert stored(classic.odo) == ["Ferryman [4]", "Liar (2)"]
    classic.other.taps("Undo")
    assert stored(classic.odo) == ["Ferryman (4)", "Liar (2)"]


def test_dice_typed_after_a_name_are_judged_together(classic):
    assert classic.other.edit(classic.cliche("Ferryman"), "name", "Giant (1d30)").status_code == 200
    assert classic.other.edit(classic.cliche("Giant"), "name", "Witch [4]").status_code == 200
    classic.other.edit(classic.cliche("Witch"), "name", "Hag")
    assert stored(classic.odo) == ["Hag [4]", "Liar (2)"]


def test_the_log_writes_them_as_they_were_played(classic):
    classic.other.does("add_cliche", classic.odo, cliche="Seer [1d10]")
    classic.other.does("remove_cliche", classic.cliche("Seer"))
    classic.other.does("add_sidekick", classic.odo, cliche="Ox (2d8)")
    classic.type_in_box("2 x Giant [3d10]")
    classic.play_by("darkworm")
    assert {
        "Odo gained Seer [1d10]",
        "Odo gave up Seer [1d10]",
        "Odo gained Ox (2d8)",
        "Two Giants [3d10] appear",
    } <= {line.text for line in classic.gm.lines()}


def test_stock_foes_and_their_copies_keep_their_dice(classic):
    classic.gm.does("add_stock", foe="Snag: Giant (3d10), Witch [2]")
    assert stored(classic.type_in_box("2 x Snag")) == ["Giant (3d10)", "Witch [2]"]
    classic.gm.does("keep_foe", classic.type_in_box("Kraken 2d30"))
    assert stored(classic.character("Kraken")) == ["Kraken (2d30)"]


def test_a_tables_result_offers_its_foes_as_written(classic):
    row = "Out come 2 Giants (3d10), a Witch [3] and Gold (3d4)"
    classic.gm.does("make_table", name="Hills", rows=row)
    classic.gm.does("roll_table", "own-1")
    labels = [button.label for button in classic.gm.lines()[-1].buttons]
    assert labels == ["Add 2 x Giants (3d10)", "Add Witch [3]", "Roll 3d4"]


def test_another_size_is_refused_with_the_choices(classic):
    for route, args, data in [
        ("add", [], {"text": "Giant (3d7)", "kind": "foe"}),
        ("add_stock", [], {"foe": "Snag: Giant (3d7)"}),
        ("add_cliche", [classic.odo], {"cliche": "Giant (3d7)"}),
        ("make_hero", [], {"name": "Cy", **rows("Giant (3d7)")}),
    ]:
        assert "d6, d8, d10, d12, d20, d30" in classic.gm.is_refused(route, *args, **data)


def test_where_the_parts_are_off_they_are_kept_hidden_and_free(game):
    reply = game.other.does("add_cliche", game.odo, cliche="Giant [4d10]")
    assert reply["notice"].startswith("Giant [4d10] plays as (4) until Funky Dice and pumps")
    assert game.gm.last_line() == "Odo gained Giant (4)"
    game.other.edit(game.cliche("Giant"), "name", "Titan (3)")
    for page in (game.other.reads("sheet", game.odo), game.other.reads("print_card", game.odo)):
        assert not any(trace in page for trace in ("d10", "ouble-pump", "[3"))
    assert "Titan [3d10]" in as_text(game.player, game.odo)
    assert "without Funky Dice" in game.gm.edit(game.cliche("Liar"), "sides", 8).json()["message"]
    game.play_by("risus", **ALL_ON)
    assert "Titan [3d10]" in game.other.reads("print_card", game.odo)
    assert "Titan [3d10]" in game.player.reads("search", q="Titan")


def test_whoever_types_what_is_off_is_told(game):
    for reply in [
        game.gm.does("add", text="Witch [3]", kind="foe")["notice"],
        game.gm.does("add_stock", foe="Hag: Witch [3]")["notice"],
        game.gm.does("add_sidekick", game.odo, cliche="Witch [3]")["notice"],
        game.gm.edit(game.cliche("Liar"), "name", "Witch [3]").json()["notice"],
        game.player.does("preview_characters", text="Cy\nWitch [3]")["warnings"],
    ]:
        assert "Witch [3] plays as (3) until pumps are switched on." in reply


def test_a_room_has_a_plain_rating(classic):
    for text in ("Giant Hall (3d10)", "Giant Hall [3d10]: very tall"):
        assert "Write (3) in place of" in classic.gm.is_refused("add", text=text, kind="room")
    assert classic.gm.edit(classic.room("Eel Pens"), "name", "Pens (3d10)").status_code == 422
    assert classic.gm.edit(classic.dungeon, "cliche", "Damp (3d10)").status_code == 422
    assert stored(classic.type_in_box("Pit [3]: spikes (2d10)", "room")) == ["Pit (3)"]


def test_a_hook_whose_die_is_spent_cannot_be_cleared(game):
    game.play_by(hooks_and_tales=True)
    game.player.edit(game.una, "hook", "Afraid of frogs")
    assert game.player.edit(game.cliche("Cook"), "rating", 3).status_code == 200
    assert "is spent" in game.player.edit(game.una, "hook", " ").json()["message"]
    assert game.player.edit(game.una, "hook", "Afraid of newts").status_code == 200
    game.player.edit(game.cliche("Cook"), "rating", 2)
    assert game.player.edit(game.una, "hook", "").status_code == 200
    assert "11 dice" in game.player.is_refused("undo", game.last_seq())


def test_hook_and_tale_are_public_while_they_are_in_force(classic):
    classic.other.edit(classic.odo, "hook", "Fears frogs")
    classic.other.edit(classic.odo, "tale", "Born afloat.\n\nNever landed (3).")

    def pages():
        odo, ada = classic.odo, classic.player
        own, found = classic.other.reads("sheet", odo), ada.reads("search", q="frogs")
        return [own, found, ada.reads("sheet", odo), ada.reads("print_card", odo)]

    assert all("Fears" in page for page in pages())
    text = as_text(classic.player, classic.odo)
    classic.gm.does("save_characters", text=text)
    copy = classic.character("Odo")
    assert (copy.hook, copy.tale, copy.description) == (classic.odo.hook, classic.odo.tale, "")
    classic.play_by(hooks_and_tales=False)
    assert not any("Fears" in page for page in pages())
    assert as_text(classic.player, classic.odo) == text


def test_a_pasted_hook_earns_its_die_or_else_stays_in_the_description(game):
    text = "Mo\nPiper (4), Spy (4), Cook (3)\nThin.\nHook: In debt\nQuote: Hush"
    assert "11 dice" in game.player.is_refused("save_characters", text=text)
    game.gm.does("save_characters", text=text)
    assert game.character("Mo").description == "Thin.\nHook: In debt\nQuote: Hush"
    game.play_by(hooks_and_tales=True)
    game.player.does("save_characters", text=text)
    mo = game.character("Mo")
    assert (mo.hook, mo.description) == ("In debt", "Thin.\nQuote: Hush")
