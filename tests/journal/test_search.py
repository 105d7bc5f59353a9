import html
import re

import pytest

from campaigns.models import Campaign
from characters.models import Character, Cliche, Gear
from dungeons.models import Dungeon, Room
from journal.presenters import search
from tests.factories import DungeonFactory, StockFoeFactory
from tests.games import GameFactory, words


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
    StockFoeFactory(campaign=campaign, name="Snake", cliche__name="Żmija")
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


def test_the_log_is_searched_as_it_is_worded_now(game, dice):
    dice("6 1")
    game.player.does("roll", **game.choice("Cook"))
    seq = game.last_seq()
    for number in range(60):
        game.player.does("remark", text=f"Remark {number}")
    game.player.edit(game.una, "name", "Únagh")
    [(url, text)] = hits(game.other, "unagh succeeded cook")
    assert "The best die, 6, meets Difficulty 4." in text
    assert url.endswith(f"#entry-{seq}")
    assert f'id="entry-{seq}"' in game.other.client.get(url).text


def test_a_long_log_is_searched_a_stretch_at_a_time_with_nothing_missed(game, monkeypatch):
    monkeypatch.setattr(search, "STRETCH", 7)
    monkeypatch.setattr(search, "LOG_PAGE", 3)
    monkeypatch.setattr(search, "STRETCHES", 2)
    eels = [0, 1, 2, 3, 4, 5, 20, 39]
    for number in range(40):
        game.player.does("remark", text=f"{'Eel' if number in eels else 'Mud'}{number}!")
    url, seen, by_itself = game.player.url("search") + "?q=eel", [], []
    for _ in range(20):
        page = game.player.client.get(url).text
        seen += map(int, re.findall(r"Eel</mark>(\d+)!", page))
        if not (further := re.search(r'id="further".*?hx-get="(.*?)" hx-trigger="(.*?)"', page)):
            break
        url = html.unescape(further[1])
        by_itself.append("load" in further[2])
    assert seen == eels[::-1]
    assert by_itself[:4] == [True, False, True, False]
    assert "start of the log" in page


def test_a_large_group_shows_a_few_and_pages_through_the_rest(game, monkeypatch):
    monkeypatch.setattr(search, "GROUP_PAGE", 10)
    for number in range(12):
        game.campaign.notes.create(title=f"Note {number}", text="A newt")
    game.campaign.notes.create(title="Newt")
    first = hits(game.gm, "newt")
    assert (len(first), first[0][1].split()[0]) == (search.FIRST_FEW, "Newt")
    paged = [
        hit for start in (0, 10) for hit in hits(game.gm, "newt", start=start, **{"in": "notes"})
    ]
    assert len(set(paged)) == 13


def test_what_is_typed_or_found_stays_text(game):
    nasty = "<img/src=x>%(a)s{{1}}"
    game.player.does("remark", text=nasty)
    game.campaign.notes.create(title=nasty, text=nasty, shared=True)
    assert len(hits(game.player, nasty)) == 2
    assert "<img" not in game.player.get("search", q=nasty).text
    assert hits(game.player, "_") == hits(game.player, "\0") == hits(game.player, "\u0301") == []
    assert "200 characters" in results(game.player, "x" * 201)


def plant_secrets(game):
    """Returns the words that the GM can find and the player Ada cannot."""
    gm, campaign = game.gm, game.campaign
    gm.does("start_session")
    campaign.sessions.update(recap="zqrecap")
    campaign.notes.create(title="zqtitle", text="zqnote")
    campaign.notes.create(title="Open", text="See [[zqtitle|the stranger]].", shared=True)
    gm.edit(game.una, "gm_notes", "zqgmnotes")
    game.other.edit(game.odo, "notes", "zqprivate")
    game.other.edit(game.cliche("Liar"), "tools", "zqtools")
    StockFoeFactory(
        campaign=campaign, name="zqstock", description="zqshelved", cliche__name="zqstockcliche"
    )
    lurker = game.add_foe("zqlurker (3)", hidden=True)
    gm.does("add_gear", lurker, gear="zqclub")
    gm.does("roll", **game.choice("zqlurker", game.odo))
    gm.edit(game.add_foe("Imp (2)"), "description", "zqfoetext")
    DungeonFactory(
        campaign=campaign, title="zqdungeon", cliche="zqtheme (2)", rooms=[("zqroom", None)]
    )
    gm.does("enter_room", game.room("Eel Pens"))
    for field in ("notes", "loot"):
        gm.edit(game.room("Eel Pens"), field, f"zqroom{field}")
    for field in ("notes", "hook", "wandering"):
        gm.edit(game.dungeon, field, f"zqdungeon{field}")
    gm.edit(game.room("Pump Room"), "told", "zquntold")
    gm.does("add_rooms", game.dungeon, rooms="zqmistake")
    gm.does("enter_room", game.room("zqmistake"))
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


def everything_taken_out(game, person):
    session = game.campaign.sessions.get()
    pages = [person.get(route, session) for route in ("session_markdown", "session_csv")]
    pages += [person.get("log"), person.get("log", session=session.pk)]
    pages += [person.get("log", character=who.pk) for who in game.campaign.characters.all()]
    # A random token holds any two letters now and then.
    return re.sub(r'csrfmiddlewaretoken" value="\w+', "", "".join(page.text for page in pages))


@pytest.mark.parametrize("rules", ["darkworm", "warhammer"])
@pytest.mark.slow
def test_a_secret_gets_a_player_the_same_page_as_a_word_that_is_nowhere(game, rules):
    secrets = plant_secrets(game)
    Campaign.objects.update(ruleset=rules)
    nothing = results(game.player, "zqnowhere")
    for secret in secrets:
        assert hits(game.gm, secret), secret
        assert results(game.player, secret) == nothing, secret
    # Nor beside something that they can read, nor in the snippet of it.
    for known in ("una", "odo", "imp", "eel", "open", "unseen", "party"):
        assert hits(game.player, known)
        assert "zq" not in results(game.player, known)
        assert results(game.player, f"{known} zq") == nothing
    assert not re.search("zq|424242", everything_taken_out(game, game.player))
    for secret in ("zqrecap", "zqlurker", "424242"):
        assert secret in everything_taken_out(game, game.gm)


def test_a_secret_is_found_once_it_is_told(game):
    plant_secrets(game)
    game.gm.taps("Reveal")
    game.gm.does("show_foe", game.character("zqlurker"))
    game.gm.does("enter_room", game.room("Pump Room"))
    game.campaign.notes.update(shared=True)
    game.campaign.sessions.update(recap_shared=True, recap="zqrecap [[zqstock|a beast]]")
    for told in ("424242", "zqlurker", "zquntold", "zqnote", "zqrecap", "beast"):
        assert hits(game.player, told), told
    assert hits(game.other, "zqprivate zqtools")
    assert hits(game.player, "zqstock") == hits(game.player, "zqclub") == []
    assert "zqstock" not in everything_taken_out(game, game.player)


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


def test_removed_things_and_other_campaigns_are_not_found(game):
    game.campaign.notes.create(title="zqnote", shared=True)
    game.gm.does("start_session")
    game.campaign.sessions.update(recap="zqrecap")
    game.gm.does("make_table", name="zqtable", rows="Drip")
    Gear.objects.create(character=game.una, name="zqgear", bonus=1)
    Cliche.objects.filter(name="Liar").update(name="zqcliche")
    Character.objects.filter(name="Pip").update(name="zqsidekick")
    Room.objects.filter(name="Pump Room").update(name="zqroom")
    assert hits(GameFactory(host="rival").gm, "zq") == []
    for rows in (
        game.campaign.notes,
        game.campaign.sessions,
        game.campaign.tables,
        Gear.objects,
        Cliche.objects.filter(name="zqcliche"),
        Character.objects.filter(name="Una"),
        Dungeon.objects,
    ):
        before = len(hits(game.gm, "zq"))
        rows.update(gone=True)
        assert len(hits(game.gm, "zq")) < before
    assert hits(game.gm, "zq") == []
