import re

import pytest

from campaigns.models import MAX_PAGE
from journal.services import notes
from tests.dungeons.files import picture_file
from tests.factories import StockFoeFactory


def write(game, title, text="", shared=False, **more):
    game.gm.does("make_note", title=title, **more)
    note = game.campaign.notes.latest("pk")
    assert game.gm.edit(note, "text", text).status_code == 200
    assert game.gm.edit(note, "shared", shared).status_code == 200
    return note


def prose(person, note):
    return re.search(r'<div class="prose">(.*?)</div>', person.get("note", note).text, re.S)[1]


def links(person, note):
    return {words: url for url, words in re.findall(r'href="(.*?)".*?>(.*?)<', prose(person, note))}


def test_a_note_is_the_gms_alone_until_it_is_shared(game):
    meg = write(game, "Old Meg", "Sells **eels**.", kind="person")
    game.gm.does("set_note_picture", meg, picture=picture_file())
    watching = game.player.watch("notes")
    assert "Old Meg" not in str(watching.news())
    for route in ("note", "note_picture"):
        secret, missing = game.player.get(route, meg), game.player.get(route, 999)
        assert (secret.status_code, secret.text) == (403, missing.text)
    game.gm.edit(meg, "shared", True)
    assert "Old Meg" in str(watching.news())
    assert "People Old Meg" in game.player.reads("notes")
    assert "<strong>eels</strong>" in prose(game.player, meg)
    assert game.player.get("note_picture", meg)["Content-Type"] == "image/webp"
    assert game.player.edit(meg, "text", "Mine").status_code == 403
    reading = game.player.watch("note", meg)
    game.gm.edit(meg, "text", "Sells pike.")
    assert "Sells pike." in str(reading.news())
    game.gm.edit(meg, "shared", False)
    assert reading.update().last


def test_links_lead_each_reader_to_a_page_of_their_own(game):
    meg, imp = write(game, "Meg\u2019s Hütte", shared=True), game.add_foe("Imp (2)")
    game.gm.does("enter_room", game.room("Toll Stair"))
    text = "[[MEG'S HÜTTE|hut]] [[una]] [[Pip]] [[Imp]] [[the drowned cistern|below]]"
    note = write(game, "Rumours", text, shared=True)
    for person, foe, dungeon in [
        (game.gm, ("sheet", imp), ("dungeon", game.dungeon)),
        (game.player, ("play",), ("explored",)),
    ]:
        found = links(person, note)
        assert found == {
            "hut": person.url("note", meg),
            "una": person.url("sheet", game.una),
            "Pip": person.url("sheet", game.una),
            "Imp": person.url(*foe),
            "below": person.url(*dungeon),
        }
        assert {person.client.get(url).status_code for url in found.values()} == {200}
        assert "Mentioned in Rumours" in person.reads("note", meg)


def test_a_link_to_a_secret_reads_like_a_link_to_nothing(game):
    write(game, "Vampire", "Hunts near [[Rumours]].")
    game.add_foe("Lurker (3)", hidden=True)
    StockFoeFactory(campaign=game.campaign, name="Ghoul")
    names = ["Vampire", "Lurker", "Ghoul", "The Drowned Cistern", "No such thing"]
    text = " ".join(f"[[{name}|{n}]]" for n, name in enumerate(names))
    note = write(game, "Rumours", text, shared=True)
    assert prose(game.player, note).strip() == "<p>0 1 2 3 4</p>"
    game.gm.does("show_note", note)
    for page in (game.player.get("note", note), game.projector.get("play")):
        assert [name for name in names if name in page.text] == []
    found = links(game.gm, note)
    assert [words for words, url in found.items() if "#new=" in url] == ["4"]
    assert {game.gm.client.get(url).status_code for url in found.values()} == {200}
    assert found["4"] == game.gm.url("notes") + "#new=No%20such%20thing"
    assert "Mentioned in Vampire" in game.gm.reads("note", note)


def test_links_follow_a_new_title_and_keep_their_words(game):
    count = write(game, "The Count")
    note = write(game, "Rumours", "[[the count]], [[The Count|he]], [[Una]]", shared=True)
    game.gm.edit(count, "title", "Vampire")
    assert links(game.gm, note)["he"] == game.gm.url("note", count)
    assert "Vampire" not in game.player.get("note", note).text
    game.gm.edit(count, "title", "The Count")
    note.refresh_from_db()
    assert note.text == "[[the count]], [[The Count|he]], [[Una]]"


def test_a_title_names_one_note(game):
    meg, weir = write(game, "Old Meg"), write(game, "Weir")
    assert game.gm.does("make_note", title=" old  MEG")["goto"] == game.gm.url("note", meg)
    assert "already a note" in game.gm.edit(weir, "title", "old meg").json()["message"]
    assert game.gm.edit(meg, "title", "OLD MEG").status_code == 200
    assert "cannot hold" in game.gm.is_refused("make_note", title="This | that")
    assert game.campaign.notes.count() == 2


def test_an_edit_over_unseen_text_is_a_conflict(game):
    meg = write(game, "Old Meg", "Eels")
    answer = game.gm.edit(meg, "text", "Pike", was="")
    assert (answer.status_code, answer.json()["theirs"], meg.text) == (409, "Eels", "Eels")


def test_limits_are_named(game, monkeypatch):
    meg = write(game, "Old Meg", "a" * MAX_PAGE)
    assert "50000" in game.gm.edit(meg, "text", "a" * (MAX_PAGE + 1)).json()["message"]
    assert "80" in game.gm.is_refused("make_note", title="a" * 81)
    monkeypatch.setattr(notes, "MAX_NOTES", 1)
    assert "at most 1 notes" in game.gm.is_refused("make_note", title="Weir")
    game.gm.does("remove_note", meg)
    game.gm.does("make_note", title="Weir")
    meg.refresh_from_db()
    assert meg.gone and meg.gone_since
    assert "Old Meg" not in game.gm.reads("notes")


@pytest.mark.parametrize("how", ["take_down_note", "remove_note", "unshare"])
def test_a_handout_is_shared_and_stays_up_until(game, how):
    letter, other = write(game, "The Letter", "Come alone."), write(game, "Weir", shared=True)
    for note in (letter, other):
        game.gm.does("set_note_picture", note, picture=picture_file())
    game.gm.does("show_note", letter)
    game.gm.does("take_down_note", other)  # from a screen that is behind
    assert "The Letter Come alone." in game.projector.reads("play")
    assert "Come alone." in game.player.reads("note", letter)
    assert game.projector.get("note_picture", letter).status_code == 200
    assert game.projector.get("note_picture", other).status_code == 403
    assert "Take down" in str(game.gm.watch("play").news())
    if how == "unshare":
        game.gm.edit(letter, "shared", False)
    else:
        game.gm.does(how, letter)
    game.campaign.refresh_from_db()
    assert game.campaign.handout is None
    assert "The Letter" not in game.projector.reads("play")
    assert game.projector.get("note_picture", letter).status_code == 403


def test_the_projector_has_portraits_of_all_but_hidden_foes(game):
    imp, lurker = game.add_foe("Imp (2)"), game.add_foe("Lurker (3)", hidden=True)
    picture = game.campaign.pictures.create(webp=b"", width=1, height=1)
    game.campaign.characters.update(portrait=picture)
    page = game.projector.get("play").text
    shown = [game.projector.url("portrait", who) in page for who in (game.una, imp, lurker)]
    assert shown == [True, True, False]
