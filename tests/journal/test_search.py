import html
import re

import pytest

from campaigns.models import Campaign
from characters.models import Character, Cliche, Gear
from dungeons.models import Dungeon, Room
from journal.presenters import search
from tests.tables import Table, words


def results(person, q, **more):
    response = person.get("search", q=q, **more)
    assert response.status_code == 200
    return response.text.partition("</form>")[2].partition("</main>")[0]


def hits(person, q, **more):
    found = re.findall(r'<a class="card" href="(.*?)">(.*?)</a>', results(person, q, **more), re.S)
    return [(html.unescape(url), words(re.sub("</?mark>", "", text))) for url, text in found]


def test_one_search_finds_each_kind_of_thing_and_leads_to_it(grim):
    gm, campaign = grim.gm, grim.campaign
    campaign.notes.create(title="Meg", text="Keeps a **Żmija** in a jar.")
    gm.does("start_session")
    campaign.sessions.update(recap="They met the żmija.")
    gm.edit(grim.una, "description", "Bitten by a ŻMIJA")
    gm.does("add_gear", grim.odo, gear="Żmija Fang +1")
    stock = campaign.characters.create(kind="stock", name="Snake")
    stock.cliches.create(position=0, name="Żmija", rating=3, current=3)
    gm.edit(grim.dungeon, "hook", "Find the żmija")
    gm.edit(grim.room("Pump Room"), "loot", "Żmija egg")
    gm.does("make_table", name="Sounds", rows="Drip\nA żmija hisses")
    gm.does("make_career", name="Żmija Charmer", calling="rogue")
    found = hits(gm, "zmija")
    assert [text.split()[0] for _url, text in found] == [
        *("Meg", "Una", "Odo", "Snake", "The", "3.", "Session", "Sounds", "Żmija", "Odo")
    ]
    assert "Keeps a Żmija in a jar." in found[0][1]
    for url, _text in found:
        assert "żmija" in gm.client.get(url).text.lower(), url
    assert "<mark>ŻMIJA</mark>" in results(gm, "zmija")
    assert [url for url, _text in hits(gm, "JAR meg")] == [found[0][0]]
    assert "Nothing has all of those words" in results(gm, "jar egg")


def test_the_log_is_searched_as_it_is_worded_now(table, dice):
    dice("6 1")
    table.player.does("roll", **table.choice("Cook"))
    seq = table.last_seq()
    for number in range(60):
        table.player.does("remark", text=f"Remark {number}")
    table.player.edit(table.una, "name", "Únagh")
    [(url, text)] = hits(table.other, "unagh succeeded cook")
    assert "The best die, 6, meets Difficulty 4." in text
    assert url.endswith(f"#entry-{seq}")
    assert f'id="entry-{seq}"' in table.other.client.get(url).text


def test_a_long_log_is_searched_a_stretch_at_a_time_with_nothing_missed(table, monkeypatch):
    monkeypatch.setattr(search, "STRETCH", 7)
    monkeypatch.setattr(search, "LOG_PAGE", 3)
    monkeypatch.setattr(search, "STRETCHES", 2)
    eels = [0, 1, 2, 3, 4, 5, 20, 39]
    for number in range(40):
        table.player.does("remark", text=f"{'Eel' if number in eels else 'Mud'}{number}!")
    url, seen, by_itself = table.player.url("search") + "?q=eel", [], []
    for _ in range(20):
        page = table.player.client.get(url).text
        seen += map(int, re.findall(r"Eel</mark>(\d+)!", page))
        if not (further := re.search(r'id="further".*?hx-get="(.*?)" hx-trigger="(.*?)"', page)):
            break
        url = html.unescape(further[1])
        by_itself.append("load" in further[2])
    assert seen == eels[::-1]
    assert by_itself[:4] == [True, False, True, False]
    assert "start of the log" in page


def test_a_large_group_shows_a_few_and_pages_through_the_rest(table, monkeypatch):
    monkeypatch.setattr(search, "PAGE", 10)
    for number in range(12):
        table.campaign.notes.create(title=f"Note {number}", text="A newt")
    table.campaign.notes.create(title="Newt")
    first = hits(table.gm, "newt")
    assert (len(first), first[0][1].split()[0]) == (search.FIRST_FEW, "Newt")
    paged = [
        hit for start in (0, 10) for hit in hits(table.gm, "newt", start=start, **{"in": "notes"})
    ]
    assert len(set(paged)) == 13


def test_what_is_typed_or_found_stays_text(table):
    nasty = "<img/src=x>%(a)s{{1}}"
    table.player.does("remark", text=nasty)
    table.campaign.notes.create(title=nasty, text=nasty, shared=True)
    assert len(hits(table.player, nasty)) == 2
    assert "<img" not in table.player.get("search", q=nasty).text
    assert hits(table.player, "_") == hits(table.player, "\0") == hits(table.player, "\u0301") == []
    assert "200 characters" in results(table.player, "x" * 201)


def plant_secrets(table):
    """Returns the words that the GM can find and the player Ada cannot."""
    gm, campaign = table.gm, table.campaign
    gm.does("start_session")
    campaign.sessions.update(recap="zqrecap")
    campaign.notes.create(title="zqtitle", text="zqnote")
    campaign.notes.create(title="Open", text="See [[zqtitle|the stranger]].", shared=True)
    gm.edit(table.una, "gm_notes", "zqgmnotes")
    table.other.edit(table.odo, "notes", "zqprivate")
    table.other.edit(table.cliche("Liar"), "tools", "zqtools")
    stock = campaign.characters.create(kind="stock", name="zqstock", description="zqshelved")
    stock.cliches.create(position=0, name="zqstockcliche", rating=3, current=3)
    lurker = table.add("zqlurker (3)", hidden="on")
    gm.does("add_gear", lurker, gear="zqclub")
    gm.does("roll", **table.choice("zqlurker", table.odo))
    gm.edit(table.add("Imp (2)"), "description", "zqfoetext")
    gm.does("make_dungeon", rooms="zqdungeon\nzqtheme (2)\n1. zqroom")
    gm.does("enter_room", table.room("Eel Pens"))
    for field in ("notes", "loot"):
        gm.edit(table.room("Eel Pens"), field, f"zqroom{field}")
    for field in ("notes", "hook", "wandering"):
        gm.edit(table.dungeon, field, f"zqdungeon{field}")
    gm.edit(table.room("Pump Room"), "told", "zquntold")
    gm.does("add_rooms", table.dungeon, rooms="zqmistake")
    gm.does("enter_room", table.room("zqmistake"))
    gm.taps("Undo")
    gm.does("make_table", name="zqtable", rows="zqrow one\nzqrow two")
    gm.does("roll_table", "own-1", secret="on")
    gm.taps("Undo")
    gm.does("make_career", name="zqcareer", calling="rogue")
    gm.does("free_roll", dice="d6+424242", secret="on")
    names = """recap title note gmnotes private tools stock shelved stockcliche lurker club foetext
    dungeon theme room roomnotes roomloot dungeonnotes dungeonhook dungeonwandering untold mistake
    table row career"""
    return ["424242", *(f"zq{name}" for name in names.split())]


def everything_taken_out(table, person):
    session = table.campaign.sessions.get()
    pages = [person.get(route, session) for route in ("session_markdown", "session_csv")]
    pages += [person.get("log"), person.get("log", session=session.pk)]
    pages += [person.get("log", character=who.pk) for who in table.campaign.characters.all()]
    return "".join(page.text for page in pages)


@pytest.mark.parametrize("rules", ["darkworm", "warhammer"])
def test_a_secret_gets_a_player_the_same_page_as_a_word_that_is_nowhere(table, rules):
    secrets = plant_secrets(table)
    Campaign.objects.update(ruleset=rules)
    nothing = results(table.player, "zqnowhere")
    for secret in secrets:
        assert hits(table.gm, secret), secret
        assert results(table.player, secret) == nothing, secret
    # Nor beside something that they can read, nor in the snippet of it.
    for known in ("una", "odo", "imp", "eel", "open", "unseen", "party"):
        assert hits(table.player, known)
        assert "zq" not in results(table.player, known)
        assert results(table.player, f"{known} zq") == nothing
    assert not re.search("zq|424242", everything_taken_out(table, table.player))
    for secret in ("zqrecap", "zqlurker", "424242"):
        assert secret in everything_taken_out(table, table.gm)


def test_a_secret_is_found_once_it_is_told(table):
    plant_secrets(table)
    table.gm.taps("Reveal")
    table.gm.does("show_foe", table.character("zqlurker"))
    table.gm.does("enter_room", table.room("Pump Room"))
    table.campaign.notes.update(shared=True)
    table.campaign.sessions.update(recap_shared=True, recap="zqrecap [[zqstock|a beast]]")
    for told in ("424242", "zqlurker", "zquntold", "zqnote", "zqrecap", "beast"):
        assert hits(table.player, told), told
    assert hits(table.other, "zqprivate zqtools")
    assert hits(table.player, "zqstock") == hits(table.player, "zqclub") == []
    assert "zqstock" not in everything_taken_out(table, table.player)


def test_a_family_table_keeps_grim_words_from_players(grim):
    grim.gm.does("start_session")
    for field in ("injuries", "marks"):
        grim.gm.edit(grim.una, field, f"zq{field}")
    grim.gm.does("edit_table", "gore-1", field="name", value="zqgore", was="Gore 1")
    grim.gm.does("roll_table", "gore-1")
    grim.gm.edit(grim.odo, "fate_points", 0)
    grim.gm.does("offer_fate", grim.odo)
    grim.gm.does("confirm_death", grim.odo, words="zqepitaph")
    grim_words = ["zqinjuries", "zqmarks", "zqgore", "zqepitaph", "dead"]
    assert all(hits(grim.player, word) for word in grim_words)
    grim.set(family=True)
    assert [word for word in grim_words if hits(grim.player, word)] == []
    assert "zq" not in everything_taken_out(grim, grim.player)
    assert hits(grim.gm, "zqinjuries zqmarks")


def test_removed_things_and_other_campaigns_are_not_found(table):
    table.campaign.notes.create(title="zqnote", shared=True)
    table.gm.does("start_session")
    table.campaign.sessions.update(recap="zqrecap")
    table.gm.does("make_table", name="zqtable", rows="Drip")
    Gear.objects.create(character=table.una, name="zqgear", bonus=1)
    Cliche.objects.filter(name="Liar").update(name="zqcliche")
    Character.objects.filter(name="Pip").update(name="zqsidekick")
    Room.objects.filter(name="Pump Room").update(name="zqroom")
    assert hits(Table("rival").gm, "zq") == []
    for rows in (
        table.campaign.notes,
        table.campaign.sessions,
        table.campaign.tables,
        Gear.objects,
        Cliche.objects.filter(name="zqcliche"),
        Character.objects.filter(name="Una"),
        Dungeon.objects,
    ):
        before = len(hits(table.gm, "zq"))
        rows.update(gone=True)
        assert len(hits(table.gm, "zq")) < before
    assert hits(table.gm, "zq") == []
