"""The Rules page's editors, and what the log makes of a change."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from formats.rules_files import read_rules_file, write_rules_file
from highdie.archive.checking import check_rules
from rulebook.presets import PRESETS
from rulebook.rules import CounterRule, Difficulty, MarkedDie, Rules
from tests.factories import CampaignFactory
from tests.games import Person, words

AMMO = {"name": "Ammo", "start": 6, "maximum": 6, "refill": "session"}
OMEN = {"name": "Omen", "colour": "black", "read": "always", "table": "1-5. Nothing\r\n6. A crow"}


def rules_of(game):
    game.campaign.refresh_from_db()
    return game.campaign.rules


def sent(game, kind="parts", seen=None, **fields):
    return {"kind": kind, "was": write_rules_file(seen or rules_of(game)), **fields}


def save(game, *args, **fields):
    game.gm.does("save_rules", **sent(game, *args, **fields))
    return rules_of(game)


def refusal(game, *args, **fields):
    """The same from the preview as from saving, and nothing changes."""
    before, data = rules_of(game), sent(game, *args, **fields)
    message = game.gm.is_refused("preview_rules", **data)
    assert game.gm.is_refused("save_rules", **data) == message
    assert rules_of(game) == before
    return message


def preview(game, *args, **fields):
    return words(game.gm.does("preview_rules", **sent(game, *args, **fields))["html"])


def test_a_preset_is_one_step_and_keeps_what_the_gm_added(game):
    save(game, "counter", **AMMO)
    save(game, pumps="True", table_rules="No phones")
    rules = save(game, "preset", base="warhammer")
    ammo = CounterRule("ammo", "Ammo", 6, 6, "session")
    assert rules == replace(PRESETS["warhammer"].rules, counters=(ammo,), table_rules="No phones")
    assert "The rules are now Warhammer Careers, Fate" in game.player.reads("log")


def test_a_part_is_changed_marked_and_put_back(game):
    game.play_by("warhammer")
    rules = save(game, critical="number", critical_number=2, reading="sum", magic="False")
    assert (rules.critical, rules.reading, rules.magic) == (2, "sum", False)
    page = game.gm.reads("rules")
    assert "Critical Hits: “Cost 2 dice” in place of “Cost d6 dice”. Put back" in page
    assert "Switched off: Magic. Put back" in page
    assert "Critical Hits House rule" in game.player.reads("rules")
    assert save(game, "put-back", part="magic") == replace(rules, magic=True)
    assert save(game, "preset", base="warhammer") == PRESETS["warhammer"].rules


def test_a_ladder_follows_the_reading_until_it_is_edited(game):
    assert not save(game, difficulties="4 Regular\r\n5 Challenging\r\n6 Heroic").difficulties
    rules = save(game, difficulties="Dire: 6\n3. Fair")
    assert rules.ladder == (Difficulty("Fair", 3), Difficulty("Dire", 6))
    assert game.player.last_line() == "The rules changed | The Difficulties are Fair 3, Dire 6."
    assert save(game, difficulties="") == Rules()


def test_a_new_reading_says_that_an_edited_ladder_stays(game):
    save(game, difficulties="Dire: 6\n3. Fair")
    save(game, reading="sum")
    assert "Your own Difficulties stay as they are: Fair 3, Dire 6." in game.player.last_line()
    save(game, budget="12")
    assert "Difficulties" not in game.player.last_line()


@pytest.mark.parametrize(
    ("kind", "fields", "said"),
    [
        ("parts", {"dice": "funky", "magic": "True"}, "Switch Magic off"),
        ("parts", {"difficulties": "9 Absurd"}, "Nobody could reach the Difficulty “Absurd”"),
        ("parts", {"difficulties": "Hard"}, "“Hard” needs both a number and a name"),
        ("parts", {"budget": "0"}, "Dice for a new hero: "),
        ("parts", {"critical": "number"}, "Critical Hits: "),
        ("parts", {"teams": "mob"}, "Teams: "),
        ("counter", AMMO | {"start": 7}, "“Ammo” starts at 7, above its maximum of 6."),
        ("marked-die", OMEN | {"table": "1-8. Fog"}, "its table lists 7"),
        ("file", {"text": 'base = "gurps"'}, 'The choices are "darkworm"'),
        ("file", {"text": "#" * 300_000}, "over the limit of 200 KB"),
        ("spell", {}, "“kind” is one of parts, preset,"),
    ],
)
def test_what_cannot_be_played_is_refused_before_it_is_saved(game, kind, fields, said):
    assert said in refusal(game, kind, **fields)


def test_a_counter_keeps_its_key_through_a_new_name_and_being_put_away(game):
    save(game, "counter", **AMMO)
    [renamed] = save(game, "counter", **AMMO | {"key": "ammo", "name": "Bullets"}).counters
    assert game.player.last_line().endswith("The counter Ammo is now called Bullets.")
    assert [one.key for one in save(game, "counter", **AMMO).counters] == ["ammo", "ammo-2"]
    assert "Two counters are called" in refusal(game, "counter", **AMMO)
    save(game, "no-counter", key="ammo")
    assert save(game, "counter", **AMMO | {"name": "Bullets"}).counters[1] == renamed
    pasted = '[[counters]]\nname = "bullets"\n[marked_die]\nname = "Jam"\nraises = "bullets"'
    rules = save(game, "file", text=pasted)
    assert (rules.counters[0].key, rules.marked_die.raises) == ("ammo", "ammo")


def test_a_marked_die_raises_a_counter_which_then_has_to_stay(game):
    save(game, "counter", **AMMO)
    rules = save(game, "marked-die", **OMEN, raises="ammo", on_face=1)
    table = (*["Nothing"] * 5, "A crow")
    assert rules.marked_die == MarkedDie("Omen", table=table, raises="ammo", on_face=1)
    assert "is black, and is read win or lose. A 1 adds 1 to Ammo." in game.player.last_line()
    assert "change what the die raises" in refusal(game, "no-counter", key="ammo")
    assert save(game, "no-marked-die").marked_die is None


def test_a_marked_die_is_offered_the_tables_that_a_d6_rolls(game):
    game.gm.does("make_table", name="Omens", rows="1-5. Nothing\n6. A crow")
    game.gm.does("make_table", name="Weather", rows="1-19. Rain\n20. Sun")
    editor = game.gm.get("rules_editor", "marked-die").text
    assert '<option value="1-5. Nothing\n6. A crow">Omens<' in editor
    assert "Weather" not in editor


def test_two_gms_changes_to_different_parts_both_stand(game):
    seen = rules_of(game)
    save(game, budget=12)
    save(game, "counter", **AMMO)
    save(game, "counter", seen, **AMMO | {"name": "Doom"})
    rules = save(game, "parts", seen, budget=10, cap=5)
    assert (rules.budget, rules.cap, len(rules.counters)) == (12, 5, 2)


@pytest.mark.parametrize(
    ("kind", "fields", "budget"),
    [
        ("parts", {"budget": 8}, 8),
        ("preset", {"base": "risus"}, 10),
        ("file", {"text": "cap=3"}, 10),
    ],
)
def test_a_change_to_the_same_part_is_overwritten_only_on_purpose(game, kind, fields, budget):
    seen = rules_of(game)
    save(game, budget=12)
    answer = game.gm.tries("save_rules", **sent(game, kind, seen, **fields))
    assert (answer.status_code, rules_of(game).budget) == (409, 12)
    assert answer.json()["message"].endswith("Dice for a new hero: 12 in place of 10.")
    assert save(game, kind, seen, anyway="on", **fields).budget == budget


def test_the_preview_charts_old_beside_new_and_saves_nothing(game):
    shown = preview(game, reading="sum")
    assert "Reading a roll: “Sum” in place of “Highest die”." in shown
    assert " 88% now " in shown.partition("(5)")[2]  # a summed (5) against a (4)
    assert "The Difficulties are Easy 5, Professional 10," in shown
    assert "Rounds that a fight lasts" in shown
    # Three dice reach 10 in 135 of 216 throws, and there was no such Difficulty before.
    assert "Professional 10 0% 17% 62% 90%" in shown
    assert rules_of(game) == Rules()


@pytest.mark.parametrize("hit", [{"critical": "d6"}, {"killing_blow": "True"}])
def test_a_heavier_hit_changes_fights_but_not_who_wins_a_round(game, hit):
    shown = preview(game, **hit)
    assert "Rounds that a fight lasts" in shown
    assert "Chance to win one round" not in shown


def test_the_preview_says_when_a_duel_is_as_it_was(game):
    shown = preview(game, pumps="True")
    assert "leaves the odds of a plain duel alone" in shown
    assert "Chance to" not in shown
    assert "The players would read Before a roll you may spend" in shown
    assert preview(game, pumps="False") == "That is how the rules stand."


def test_rules_travel_as_a_file(game):
    save(game, "preset", base="risus")
    rules = save(game, "marked-die", **OMEN)
    file = game.gm.get("rules_file")
    assert file["Content-Disposition"].endswith('.toml"')
    assert read_rules_file(file.content) == rules
    friend = Person.gm_of(theirs := CampaignFactory(gm__username="friend"))
    upload = SimpleUploadedFile("r.toml", file.text.replace("\n", "\r\n").encode("utf-16"))
    text = friend.does("preview_rules", file=upload)["text"]
    friend.does("save_rules", kind="file", was='base = "darkworm"', text=text)
    theirs.refresh_from_db()
    assert theirs.rules == rules
    huge = SimpleUploadedFile("r.toml", b"#" * 210_000)
    assert "200 KB" in friend.is_refused("preview_rules", file=huge)


def test_only_its_owner_is_offered_their_other_campaigns(game):
    CampaignFactory(gm=game.account, name="Tuesdays", ruleset="risus")
    CampaignFactory(gm__username="friend", name="Fridays")
    assert "Tuesdays" in (editor := game.gm.reads("rules_editor", "file"))
    assert "Fridays" not in editor
    game.gm.does("set_co_gm", game.player.seat, co_gm="on")
    theirs = game.player.client.get(game.gm.url("rules_editor", "file"))
    assert "Open a file" in theirs.text
    assert "Tuesdays" not in theirs.text


def test_the_log_words_a_change_which_is_undone_and_redone(game):
    rules = save(game, pumps="True", rerolls="False", magic="True", cap=5)
    assert game.player.last_line() == (
        "The rules changed | Most dice in a new Cliché: 5 in place of 4. "
        "Switched on: Pumps, Magic. Switched off: Rerolls."
    )
    assert "Undo" not in game.player.buttons()
    game.gm.taps("Undo")
    assert rules_of(game) == Rules()
    assert "undid: A change to the rules: Most dice in a new Cliché," in game.player.last_line()
    game.gm.taps("Redo")
    assert rules_of(game) == rules


def test_changes_are_undone_in_any_order_unless_a_later_one_rests_on_them(game):
    save(game, pumps="True")
    save(game, "counter", **AMMO)
    save(game, "marked-die", **OMEN, raises="ammo")
    pumps, counter, die = (line.seq for line in game.gm.lines()[-3:])
    game.gm.taps("Undo", pumps)
    assert not rules_of(game).pumps and rules_of(game).marked_die
    assert "would no longer go together" in game.gm.is_refused("undo", counter)
    game.gm.taps("Undo", die)
    game.gm.taps("Undo", counter)
    assert rules_of(game) == Rules()


def test_undoing_a_putting_back_does_not_overwrite_a_later_value(game):
    save(game, cap=5)
    save(game, "put-back", part="cap")
    save(game, cap=6)
    assert "A later entry is in the way" in game.gm.is_refused("undo", game.last_seq() - 1)
    assert rules_of(game).cap == 6


def test_a_family_table_hears_nothing_of_the_grim_parts(game):
    save(game, gore="True", killing_blow="True", pumps="True")
    game.set(family=True)
    assert game.player.last_line() == "The rules changed | Switched on: Pumps."
    assert "Gore" not in game.gm.reads("rules")
    game.play_by(gore=False)
    assert game.player.last_line().endswith("Some rules changed that a family table does without.")


@pytest.mark.parametrize(
    "stored",
    [
        {"reading": "lowest"},
        {"budget": "10"},
        {"gore": 1},
        {"base": "risus"},
        {"table_rules": None},
        {"marked_die": {}},
        {"marked_die": {"name": "Omen", "table": ["Fog"]}},
        {"counters": [{"key": "a", "name": "A", "start": -1}]},
        {"difficulties": [{"name": 4, "number": 4}]},
    ],
)
def test_an_archive_cannot_bring_rules_that_no_page_could_show(stored):
    with pytest.raises(ValueError, match="house_rules"):
        check_rules("darkworm", stored)
