import re

import pytest

from campaigns.models import MAX_PAGE
from journal.services import notes
from tests.dungeons.files import picture_file


def write(table, title, text="", shared=False, **more):
    table.gm.does("make_note", title=title, **more)
    note = table.campaign.notes.latest("pk")
    assert table.gm.edit(note, "text", text).status_code == 200
    assert table.gm.edit(note, "shared", shared).status_code == 200
    return note


def prose(person, note):
    return re.search(r'<div class="prose">(.*?)</div>', person.get("note", note).text, re.S)[1]


def links(person, note):
    return {words: url for url, words in re.findall(r'href="(.*?)".*?>(.*?)<', prose(person, note))}


def test_a_note_is_the_gms_alone_until_it_is_shared(table):
    meg = write(table, "Old Meg", "Sells **eels**.", kind="person")
    table.gm.does("set_note_picture", meg, picture=picture_file())
    watching = table.player.watch("notes")
    assert "Old Meg" not in str(watching.news())
    for route in ("note", "note_picture"):
        secret, missing = table.player.get(route, meg), table.player.get(route, 999)
        assert (secret.status_code, secret.text) == (403, missing.text)
    table.gm.edit(meg, "shared", True)
    assert "Old Meg" in str(watching.news())
    assert "People Old Meg" in table.player.reads("notes")
    assert "<strong>eels</strong>" in prose(table.player, meg)
    assert table.player.get("note_picture", meg)["Content-Type"] == "image/webp"
    assert table.player.edit(meg, "text", "Mine").status_code == 403
    reading = table.player.watch("note", meg)
    table.gm.edit(meg, "text", "Sells pike.")
    assert "Sells pike." in str(reading.news())
    table.gm.edit(meg, "shared", False)
    assert reading.update().last


def test_links_lead_each_reader_to_a_page_of_their_own(table):
    meg, imp = write(table, "Meg\u2019s Hütte", shared=True), table.add("Imp (2)")
    table.gm.does("enter_room", table.room("Toll Stair"))
    text = "[[MEG'S HÜTTE|hut]] [[una]] [[Pip]] [[Imp]] [[the drowned cistern|below]]"
    note = write(table, "Rumours", text, shared=True)
    for person, foe, dungeon in [
        (table.gm, ("sheet", imp), ("dungeon", table.dungeon)),
        (table.player, ("play",), ("explored",)),
    ]:
        found = links(person, note)
        assert found == {
            "hut": person.url("note", meg),
            "una": person.url("sheet", table.una),
            "Pip": person.url("sheet", table.una),
            "Imp": person.url(*foe),
            "below": person.url(*dungeon),
        }
        assert {person.client.get(url).status_code for url in found.values()} == {200}
        assert "Mentioned in Rumours" in person.reads("note", meg)


def test_a_link_to_a_secret_reads_like_a_link_to_nothing(table):
    write(table, "Vampire", "Hunts near [[Rumours]].")
    table.add("Lurker (3)", hidden="on")
    table.campaign.characters.create(kind="stock", name="Ghoul")
    names = ["Vampire", "Lurker", "Ghoul", "The Drowned Cistern", "No such thing"]
    text = " ".join(f"[[{name}|{n}]]" for n, name in enumerate(names))
    note = write(table, "Rumours", text, shared=True)
    assert prose(table.player, note).strip() == "<p>0 1 2 3 4</p>"
    table.gm.does("show_note", note)
    for page in (table.player.get("note", note), table.projector.get("play")):
        assert [name for name in names if name in page.text] == []
    found = links(table.gm, note)
    assert [words for words, url in found.items() if "#new=" in url] == ["4"]
    assert {table.gm.client.get(url).status_code for url in found.values()} == {200}
    assert found["4"] == table.gm.url("notes") + "#new=No%20such%20thing"
    assert "Mentioned in Vampire" in table.gm.reads("note", note)


def test_links_follow_a_new_title_and_keep_their_words(table):
    count = write(table, "The Count")
    note = write(table, "Rumours", "[[the count]], [[The Count|he]], [[Una]]", shared=True)
    table.gm.edit(count, "title", "Vampire")
    assert links(table.gm, note)["he"] == table.gm.url("note", count)
    assert "Vampire" not in table.player.get("note", note).text
    table.gm.edit(count, "title", "The Count")
    note.refresh_from_db()
    assert note.text == "[[the count]], [[The Count|he]], [[Una]]"


def test_a_title_names_one_note(table):
    meg, weir = write(table, "Old Meg"), write(table, "Weir")
    assert table.gm.does("make_note", title=" old  MEG")["goto"] == table.gm.url("note", meg)
    assert "already a note" in table.gm.edit(weir, "title", "old meg").json()["message"]
    assert table.gm.edit(meg, "title", "OLD MEG").status_code == 200
    assert "cannot hold" in table.gm.is_refused("make_note", title="This | that")
    assert table.campaign.notes.count() == 2


def test_an_edit_over_unseen_text_is_a_conflict(table):
    meg = write(table, "Old Meg", "Eels")
    answer = table.gm.edit(meg, "text", "Pike", was="")
    assert (answer.status_code, answer.json()["theirs"], meg.text) == (409, "Eels", "Eels")


def test_limits_are_named(table, monkeypatch):
    meg = write(table, "Old Meg", "a" * MAX_PAGE)
    assert "50000" in table.gm.edit(meg, "text", "a" * (MAX_PAGE + 1)).json()["message"]
    assert "80" in table.gm.is_refused("make_note", title="a" * 81)
    monkeypatch.setattr(notes, "MAX_NOTES", 1)
    assert "at most 1 notes" in table.gm.is_refused("make_note", title="Weir")
    table.gm.does("remove_note", meg)
    table.gm.does("make_note", title="Weir")
    meg.refresh_from_db()
    assert meg.gone and meg.gone_since
    assert "Old Meg" not in table.gm.reads("notes")


@pytest.mark.parametrize("how", ["take_down_note", "remove_note", "unshare"])
def test_a_handout_is_shared_and_stays_up_until(table, how):
    letter, other = write(table, "The Letter", "Come alone."), write(table, "Weir", shared=True)
    for note in (letter, other):
        table.gm.does("set_note_picture", note, picture=picture_file())
    table.gm.does("show_note", letter)
    table.gm.does("take_down_note", other)  # from a screen that is behind
    assert "The Letter Come alone." in table.projector.reads("play")
    assert "Come alone." in table.player.reads("note", letter)
    assert table.projector.get("note_picture", letter).status_code == 200
    assert table.projector.get("note_picture", other).status_code == 403
    assert "Take down" in str(table.gm.watch("play").news())
    if how == "unshare":
        table.gm.edit(letter, "shared", False)
    else:
        table.gm.does(how, letter)
    table.campaign.refresh_from_db()
    assert table.campaign.handout is None
    assert "The Letter" not in table.projector.reads("play")
    assert table.projector.get("note_picture", letter).status_code == 403


def test_the_projector_has_portraits_of_all_but_hidden_foes(table):
    imp, lurker = table.add("Imp (2)"), table.add("Lurker (3)", hidden="on")
    picture = table.campaign.pictures.create(webp=b"", width=1, height=1)
    table.campaign.characters.update(portrait=picture)
    page = table.projector.get("play").text
    shown = [table.projector.url("portrait", who) in page for who in (table.una, imp, lurker)]
    assert shown == [True, True, False]
