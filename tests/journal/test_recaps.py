import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns import markup
from journal.presenters.recap_drafts import escaped
from tests.tables import words


def ended(table):
    reply = table.gm.does("end_session")
    session = table.campaign.sessions.filter(gone=False).first()
    assert reply["goto"] == table.gm.url("recap", session)
    return session


def rewrite(table, session, text):
    session.refresh_from_db()
    table.gm.does("edit_recap", session, field="recap", value=text, was=session.recap)


def test_a_recap_tells_the_evening(table, dice):
    stair = table.room("Toll Stair")
    table.gm.edit(stair, "loot", "Brass Key +1")
    table.gm.does("enter_room", stair)
    imp = table.add("Imp (2)")
    dice("6 1 1 1", "2 2", "6 1 1 1", "2")
    table.player.does("roll", **table.choice("Ranger", imp))
    table.other.does("roll", **table.choice("Ferryman", imp))
    table.player.does("decide_fate", imp, words="Sent home.")
    table.gm.does("end_fight")
    table.gm.does("give_loot", stair, loot="Brass Key +1", hero=table.odo.pk)
    table.gm.does("enter_room", table.room("Eel Pens"))
    dice("2 4")
    table.gm.does("end_adventure", adventure=1, cliche=table.cliche("Cook").pk)
    dice("1 1", "6")
    table.other.does("roll", **table.choice("Liar", table.add("Eel (1)")))
    assert ended(table).recap.split("\n\n") == [
        "## Newcomers\n- Una joined the party, played by Ada.\n"
        "- Odo joined the party, played by Ben.",
        "## Where we went\n- The Drowned Cistern: Toll Stair → Eel Pens.",
        "## Fights\n- Una and Odo beat Imp in 2 rounds. Imp: “Sent home.”\n"
        "- Odo fought Eel for 1 round, and it is not over.",
        "## Advances\n- Una’s Cook grew to (3).",
        "## Loot\n- Odo gained Brass Key +1.",
    ]
    dice("6 1 1 1", "2")
    table.player.does("roll", **table.choice("Ranger", table.character("Eel")))
    assert ended(table).recap == "## Fights\n- Una beat Eel in 1 round."


def test_a_recap_holds_nothing_secret_hidden_or_undone(table, dice):
    table.gm.does("enter_room", table.room("Pump Room"))
    table.gm.taps("Undo")
    lurker = table.add("Lurker (1)", hidden="on")
    table.gm.does("add_gear", lurker, gear="Club")
    dice("1", "6 1 1 1")
    table.gm.does("roll", **table.choice("Lurker", table.odo))
    table.gm.does("change", table.last_seq(), winner=0, loss=1)
    recap = ended(table).recap
    assert "Odo fought Something unseen for 1 round, and it is not over" in recap
    assert [word for word in ("Pump", "Lurker", "Club") if word in recap] == []


@pytest.mark.parametrize("family", [False, True])
def test_grim_things_are_told_only_at_a_grim_table(grim, dice, family):
    dice("6 1 1 1 1", "1")
    grim.player.does("roll", **grim.choice("Ranger", 1), **grim.spell("Ranger", "other"))
    grim.gm.does("reword_chaos", grim.last_seq(), grim.una, words="Her eyes boil.")
    grim.gm.edit(grim.una, "purse", 7)
    for route in ("offer_fate", "spend_fate", "offer_fate", "decline_fate"):
        grim.gm.does(route, grim.odo)
    grim.gm.does("confirm_death", grim.odo, words="Drowned in gravy")
    grim.set(family=family)
    recap = ended(grim).recap
    grisly = ["Mishap 1 for Una. Her eyes boil.", "cheats death", "Odo is dead. Drowned in gravy."]
    gentle = ["Una’s magic went astray", "Odo had a lucky escape", "Odo left the story"]
    assert [one for one in grisly + gentle if one in recap] == (gentle if family else grisly)
    assert "Una gained 7 crowns" in recap


@given(st.lists(st.sampled_from([*"\\`*_[]()<>~|&#!-+=.:;1a ", "&amp;", "[[", "]]", "http://a"])))
def test_whatever_was_typed_stays_text(pieces):
    typed = " ".join("".join(pieces).split()) or "a"
    shown = markup.render(f"- {escaped(typed)}", lambda name: "/somewhere")
    assert html.unescape(shown) == f"<ul>\n<li>{typed}</li>\n</ul>\n"
    assert shown.count("<") == 4


def test_players_read_a_recap_only_while_it_is_shared(table):
    table.gm.does("start_session")
    session = ended(table)
    rewrite(table, session, "The **eels** know [[Una]].")
    home = table.player.watch("campaign_home")
    assert "eels" not in table.player.reads("recap", session) + str(home.news())
    table.gm.does("share_recap", session, shared="on")
    assert "The eels know Una" in words("".join(home.news()["panels"]))
    assert table.player.url("sheet", table.una) in table.player.get("recap", session).text
    table.gm.does("share_recap", session)
    assert "eels" not in table.player.reads("recap", session) + table.player.reads("campaign_home")


def test_ending_again_keeps_the_gms_edits_and_adds_what_came_after(table):
    table.gm.does("start_session")
    rewrite(table, ended(table), "My own words.")
    table.gm.taps("Undo")
    assert ended(table).recap == "My own words."
    table.gm.taps("Undo")
    table.player.does("add_gear", table.una, gear="Rope")
    session = ended(table)
    assert session.recap == "My own words.\n\n## Loot\n- Una gained Rope +1."
    table.gm.does("draft_recap", session)
    session.refresh_from_db()
    assert session.recap.startswith("## Newcomers")


def test_ending_again_redrafts_a_recap_that_nobody_touched(table):
    table.gm.does("start_session")
    table.player.does("add_gear", table.una, gear="Rope")
    rope = table.last_seq()
    session = ended(table)
    assert "Rope" in session.recap
    table.gm.taps("Undo")
    assert "still going" in table.gm.is_refused("draft_recap", session)
    table.gm.taps("Undo", rope)
    assert "Rope" not in ended(table).recap


def test_the_home_says_where_we_were_as_each_may_know_it(table, dice):
    assert "Cistern Not entered yet" in table.gm.reads("campaign_home")
    assert "Cistern" not in table.player.reads("campaign_home")
    table.gm.does("enter_room", table.room("Eel Pens"))
    table.add("Lurker (2)", hidden="on")
    dice("1 1", "6 1 1 1")
    table.gm.does("roll", **table.choice("Lurker", table.odo))
    gm, player = (person.reads("campaign_home") for person in (table.gm, table.player))
    assert "Eel Pens The Drowned Cistern · 1 of 3 rooms seen" in gm
    assert "Eel Pens The Drowned Cistern · 1 room seen" in player
    assert "round 2 is next Una, Pip, Odo against Lurker" in gm
    assert "against Something unseen" in player
    assert "Back to the fight" in player
