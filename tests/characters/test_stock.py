import pytest

from tests.dungeons.files import picture_file
from tests.tables import words


@pytest.fixture
def grubb(table):
    table.gm.does("add_stock", foe="Grubb: Goblin Boss (4), Coward (2)")
    return table.character("Grubb")


def at_table(table):
    return [foe.name for foe in table.scene().cast.foes]


def test_copies_are_whole_fresh_and_numbered(table, grubb):
    table.gm.does("add_gear", grubb, gear="Cleaver +2")
    table.gm.does("set_portrait", grubb, picture=picture_file())
    table.gm.edit(grubb, "gm_notes", "Fears geese.")
    table.gm.edit(table.cliche("Coward"), "tools", "White flag")
    table.gm.edit(table.cliche("Goblin Boss"), "current", 1)
    table.gm.does("bring_stock", grubb, count=2)
    table.gm.does("bring_stock", grubb)
    assert at_table(table) == ["Grubb 1", "Grubb 2", "Grubb"]
    copy = table.scene().cast.foes[1]
    assert [(c.name, c.current, c.tools) for c in copy.cliches] == [
        ("Goblin Boss", 4, ""),
        ("Coward", 2, "White flag"),
    ]
    assert (copy.gear[0].name, copy.gear[0].bonus) == ("Cleaver", 2)
    assert copy.portrait == grubb.portrait_id
    assert "Fears geese." in table.gm.reads("sheet", copy)
    table.gm.taps("Undo")
    assert table.player.lines()[-3].text == "The party faces Grubb 1, Grubb 2 (4)"
    assert at_table(table) == ["Grubb 1", "Grubb 2"]


@pytest.mark.parametrize("text", ["2 x Grubb", "2×grubb", "GRUBB x2", "2 Grubbs", "foe: 2 Grubb"])
def test_the_box_takes_a_stock_foes_name(table, grubb, text):
    assert table.add(text).cliches.count() == 2
    assert at_table(table) == ["Grubb 1", "Grubb 2"]


def test_a_rating_makes_a_new_foe_and_a_number_may_be_part_of_a_name(table, grubb):
    assert table.add("Grubb (1)").cliches.get().rating == 1
    table.gm.does("add_stock", foe="4 Horsemen (6)")
    table.add("4 horsemen")
    assert at_table(table) == ["Grubb", "4 Horsemen"]
    assert "from 1 to 20" in table.gm.is_refused("add", text="0 x Grubb")


def test_names_are_suggested_with_the_count_typed(table, grubb):
    table.gm.does("add_stock", foe="Ärger the Grey (3)")
    for typed, offered in {
        "3 x gr": "3 × Grubb 3 × Ärger the Grey",
        "är": "Ärger the Grey",
        "2 x": "2 × Grubb 2 × Ärger the Grey",
        "Grubb (": "",
    }.items():
        assert table.gm.reads("suggest_stock", text=typed) == offered
    table.add("2 x gr", suggested="2 × Grubb")
    assert at_table(table) == ["Grubb 1", "Grubb 2"]


def test_copies_in_sight_join_the_fight(table, grubb, dice):
    dice("6 1", "1 1 1")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (3)")))
    table.gm.does("bring_stock", grubb, count=2, hidden="on")
    assert "Grubb" not in table.player.reads("play")
    table.gm.does("bring_stock", grubb)
    assert [who.name for who in table.scene().going.standing(1)] == ["Imp", "Grubb"]


def test_a_foe_is_kept_unhurt_and_without_its_number(table):
    docker = table.add("2 x Docker (3)")
    table.gm.edit(docker.cliches.get(), "current", 0)
    table.gm.does("keep_foe", docker)
    kept = table.character("Docker")
    assert (kept.kind, kept.arrived, kept.cliches.get().current) == ("stock", None, 3)
    assert at_table(table) == ["Docker 1", "Docker 2"]
    assert "already has Docker" in table.gm.is_refused("keep_foe", docker)
    table.gm.does("keep_foe", table.add("Agent 47 (3)"))
    assert table.gm.last_line() == "Agent 47 is in your cast, for later"
    assert table.gm.tries("keep_foe", table.una).status_code == 404


def test_nobody_else_learns_of_a_stock_foe(table):
    gm, before = table.gm, table.player.lines()
    gm.does("add_stock", foe="Grubb: Goblin Boss (4), Coward (2)")
    grubb = table.character("Grubb")
    gm.does("set_portrait", grubb, picture=picture_file())
    gm.does("add_cliche", grubb, cliche="Cook (1)")
    gm.does("add_gear", grubb, gear="Cleaver")
    gm.edit(grubb.gear.get(), "bonus", 2)
    gm.edit(table.cliche("Coward"), "rating", 3)
    gm.does("make_primary", table.cliche("Coward"))
    gm.does("remove_cliche", table.cliche("Goblin Boss"))
    gm.does("remove_gear", grubb.gear.get())
    assert "Grubb" in gm.reads("roster") and "Coward" in gm.reads("print_card", grubb)
    assert "Grubb" not in table.player.reads("roster") + table.projector.reads("play")
    for route in ("sheet", "print_card", "portrait"):
        assert table.player.get(route, grubb).status_code == 404
    assert table.player.edit(grubb, "name", "x", was="").status_code == 404
    gm.does("remove_character", grubb)
    assert gm.last_line() == "Grubb was taken out of your cast"
    gm.taps("Undo")
    assert "Coward" in words(gm.get("roster").text)
    assert table.player.lines() == before


def test_a_stock_foe_takes_no_part_in_play(table, grubb, dice):
    dice("6 1", "1 1 1")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (3)")))
    last = table.last_seq()
    for route in ("join_fight", "hamper", "show_foe", "offer_fate"):
        assert table.gm.tries(route, grubb).status_code == 404
    for choice in (table.choice("Goblin Boss"), table.choice("Ranger", grubb)):
        assert table.gm.tries("roll", **choice).status_code in (404, 422)
    assert table.last_seq() == last
