"""Undo, removal and return, where they meet each other, names and sessions."""

import pytest

from campaigns.models import Session
from characters.queries import capacity
from journal.services import notes
from tests.rolls.test_warhammer import cast


def all_screens_load(table):
    return all(
        person.reads("play") for person in (table.gm, table.player, table.other, table.projector)
    )


def test_a_foe_whose_arrival_was_undone_comes_back_whole(table):
    imp = table.add("Imp (2)")
    table.gm.taps("Undo")
    table.gm.does("bring_back", "foe", imp)
    assert [cliche.name for cliche in table.scene().who(imp.pk).cliches] == ["Imp"]
    assert all_screens_load(table)


def test_a_hero_whose_making_was_undone_comes_back_whole(table):
    before = table.scene().who(table.una.pk)
    table.gm.does("undo", 1)
    assert "Pip" not in table.gm.reads("removed")
    table.gm.does("bring_back", "hero", table.una)
    after = table.scene().who(table.una.pk)
    assert (after.cliches, after.sidekicks[0].cliches) == (
        before.cliches,
        before.sidekicks[0].cliches,
    )
    assert all_screens_load(table)


def test_the_last_cliche_of_someone_removed_cannot_be_undone(table):
    imp = table.add("Imp (2)")
    table.gm.does("add_cliche", imp, cliche="Biter (1)")
    gained = table.last_seq()
    table.gm.does("remove_cliche", table.cliche("Imp"))
    table.gm.does("remove_character", imp)
    assert "Everyone needs a Cliché" in table.gm.is_refused("undo", gained)


@pytest.mark.parametrize("by_undo", [True, False])
def test_a_foe_comes_back_within_the_limit_and_under_a_name_of_its_own(table, monkeypatch, by_undo):
    table.gm.does("remove_character", old := table.add("Imp (2)"))
    way_back = ("undo", table.last_seq()) if by_undo else ("bring_back", "foe", old)
    table.add("Imp (3)")
    with monkeypatch.context() as patch:
        patch.setattr(capacity, "MAX_FOES", 1)
        assert "at most 1 foes" in table.gm.is_refused(*way_back)
    table.gm.does(*way_back)
    assert [foe.name for foe in table.scene().cast.foes] == ["Imp 2", "Imp"]


def write_note(table, title, text=""):
    table.gm.does("make_note", title=title)
    note = table.campaign.notes.latest("pk")
    table.gm.edit(note, "text", text)
    table.gm.edit(note, "shared", True)
    return note


def test_a_note_comes_back_under_a_title_of_its_own(table, monkeypatch):
    table.gm.does("remove_note", old := write_note(table, "Mill"))
    new, gossip = write_note(table, "mill"), write_note(table, "Gossip", "[[Mill]]")
    with monkeypatch.context() as patch:
        patch.setattr(notes, "MAX_NOTES", 2)
        assert "at most 2 notes" in table.gm.is_refused("bring_back", "note", old)
    assert "is back as “Mill (2)”" in table.gm.does("bring_back", "note", old)["notice"]
    assert f'href="{table.player.url("note", new)}">Mill<' in table.player.get("note", gossip).text


@pytest.mark.parametrize("name", ["Unabel", "Una [the Red]"])
def test_links_follow_a_renamed_hero_sidekick_foe_or_dungeon(table, name):
    imp = table.add("Imp (2)")
    note = write_note(table, "Gossip", "[[Una]] [[pip|the otter]] [[Imp]] [[The Drowned Cistern]]")
    before = table.gm.get("note", note).text.count("#new=")
    table.player.edit(table.una, "name", name)
    table.player.edit(table.character("Pip"), "name", "Pippin")
    table.gm.edit(imp, "name", "Baron")
    table.gm.edit(table.dungeon, "title", "The Dry Cistern")
    assert table.gm.get("note", note).text.count("#new=") == before
    page = table.player.get("note", note).text
    assert all(
        f'href="{table.player.url("sheet", table.una)}">{words}<' in page
        for words in ("Una", "the otter")
    )


def test_links_to_a_note_stay_when_its_namesake_is_renamed(table):
    write_note(table, "Una")
    note = write_note(table, "Gossip", "[[Una]]")
    table.player.edit(table.una, "name", "Unabel")
    note.refresh_from_db()
    assert note.text == "[[Una]]"


@pytest.mark.parametrize("renamed", ["the hero", "the secret"])
def test_a_secret_namesake_has_no_say_in_players_links(table, renamed):
    table.gm.edit(secret := write_note(table, "Una"), "shared", False)
    note = write_note(table, "Gossip", "[[Una]]")
    row, field = (table.una, "name") if renamed == "the hero" else (secret, "title")
    table.gm.edit(row, field, "Unabel")
    assert f'{table.player.url("sheet", table.una)}">Una<' in table.player.get("note", note).text


def test_what_comes_before_the_first_roll_is_in_the_session(table):
    for remark in ("Snacks first", "Back again"):
        table.player.does("remark", text=remark)
        table.player.does("roll", **table.choice("Cook"))
        table.gm.does("end_session")
    second, first = table.campaign.sessions.all()
    for session, theirs, other in (
        (first, "Snacks first", "Back again"),
        (second, "Back again", "Snacks first"),
    ):
        told = [
            table.player.get(route, session).text for route in ("session_csv", "session_markdown")
        ]
        told.append(
            table.player.get("log", session=session.pk)
            .text.partition("<main")[2]
            .partition("</main")[0]
        )
        assert all(theirs in text and other not in text for text in told)


def test_a_session_that_was_played_in_cannot_be_unbegun(table):
    table.player.does("roll", **table.choice("Cook"))
    roll = table.last_seq()
    assert "End it instead" in table.gm.is_refused("undo", roll - 1)
    table.gm.does("undo", roll)
    table.player.does("remark", text="Oops")
    table.gm.does("undo", roll - 1)
    undone = table.last_seq()
    assert "Start a session first" in table.gm.is_refused("undo", roll + 1)
    table.gm.does("start_session")
    table.gm.does("end_session")
    assert "Another session has begun since" in table.gm.is_refused("undo", undone)
    assert "Oops" in table.gm.get("session_markdown", table.campaign.sessions.get(gone=False)).text


def test_a_session_is_neither_reopened_under_a_later_one_nor_ended_in_the_past(table):
    table.gm.does("start_session")
    table.gm.does("end_session")
    table.gm.taps("Undo")
    reopened = table.last_seq()
    table.player.does("remark", text="One more thing")
    assert "End it afresh" in table.gm.is_refused("undo", reopened)
    table.gm.does("end_session")
    ended = table.last_seq()
    table.gm.does("start_session")
    table.gm.does("end_session")
    assert "Another session has begun since" in table.gm.is_refused("undo", ended)


@pytest.fixture
def doomed(grim, dice):
    dice("6 6 6 6 6 6 1", "1")
    cast(grim, 1, "other", 1)
    grim.gm.does("reword_chaos", grim.last_seq(), grim.una, words="Her blood boils.")
    grim.gm.does("end_session")
    session = Session.objects.get()
    grim.gm.does("share_recap", session, shared="on")
    assert "Her blood boils." in grim.player.reads("recap", session)
    return session


def test_a_family_table_softens_a_recap_that_is_as_drafted(grim, doomed):
    grim.set(family=True)
    recap = grim.player.reads("recap", doomed)
    assert "magic went astray" in recap and "blood" not in recap and "Doom" not in recap
    assert "grim words" not in grim.gm.reads("recap", doomed)


def test_a_family_table_holds_back_an_edited_recap_and_says_why(grim, doomed):
    url, edited = ("edit_recap", doomed), "What a night! Her blood boils."
    doomed.refresh_from_db()
    grim.gm.does(*url, field="recap", value=edited, was=doomed.recap)
    assert (
        "session 1 has grim words" in grim.gm.edit(grim.campaign, "family", True).json()["notice"]
    )
    assert "blood" not in grim.player.reads("recap", doomed) + grim.player.reads("campaign_home")
    page = grim.gm.reads("recap", doomed)
    assert edited in page and "grim words" in page


def test_a_room_is_not_redone_onto_a_key_that_is_taken(table):
    table.gm.does("add", text="Shed (2)", kind="room")
    table.gm.taps("Undo")
    table.gm.does("add_rooms", table.dungeon, rooms="Barn (2)")
    assert "taken its key" in table.gm.is_refused("undo", table.last_seq())
