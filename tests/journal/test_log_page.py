import csv
import html
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaigns.log import base_event
from campaigns.log.base_event import event_class
from journal.presenters import recap_drafts
from journal.queries import log_filters
from tests.factories import StockFoeFactory
from tests.servers import entry_numbers

MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"])


def kinds(game, person, **query):
    seqs = entry_numbers(person.get("log", **query).text)
    return [entry.kind for entry in game.campaign.entries.filter(seq__in=seqs).order_by("seq")]


@pytest.fixture
def played(game, dice):
    """One evening that is over, and one that is running."""
    game.gm.does("start_session")
    game.gm.does("enter_room", game.room("Toll Stair"))
    dice("6 1")
    game.player.does("roll", **game.choice("Cook"))
    game.player.does("remark", text="Soup!")
    game.gm.does("end_session")
    game.gm.does("start_session")
    dice("5 2", "3")
    game.other.does("roll", **game.choice("Liar", game.add_foe("Imp (1)")))
    dice("2 1")
    game.player.does("roll", **game.choice("Cook"))
    game.gm.taps("Undo")
    return game


def test_filters_combine(played):
    second, first = played.campaign.sessions.values_list("pk", flat=True)
    una, imp = played.una.pk, played.character("Imp").pk
    for person in (played.gm, played.player):
        assert kinds(played, person, session=first) == [
            *("hero_taken", "hero_taken", "session_started", "entered", "check", "remark"),
            "session_ended",
        ]
        assert kinds(played, person, kind="rolls") == ["check", "exchange", "check"]
        assert kinds(played, person, kind=["rooms", "remarks"]) == ["entered", "remark"]
        assert kinds(played, person, character=una) == [
            *("hero_taken", "check", "remark", "check", "undo")
        ]
        assert kinds(played, person, character=una, session=second, kind="rolls") == ["check"]
        assert kinds(played, person, character=imp, kind="fights") == ["foes_added", "exchange"]
        assert kinds(played, person, session=second, kind="other") == ["session_started", "undo"]
        assert "Nothing like that" in person.reads("log", character=imp, session=first)


def test_each_kind_that_a_topic_names_exists():
    assert all(event_class(kind) for _label, named in log_filters.TOPICS.values() for kind in named)


def test_only_sessions_and_undoing_have_no_topic():
    filed = {kind for _label, named in log_filters.TOPICS.values() for kind in named}
    assert set(base_event.kinds(base_event.Event)) - filed == {
        *("session_started", "session_ended", "undo")
    }


def test_an_empty_filter_is_the_live_log(played):
    assert 'id="connection"' in played.player.get("log", session="", character="").text
    screen = played.player.watch("log", cursor=played.last_seq())
    played.other.does("remark", text="Boo")
    assert "Boo" in screen.news()["lines"]


def test_a_player_cannot_tell_a_secret_foe_from_nobody(game):
    lurker = game.add_foe("Lurker (3)", hidden=True)
    game.gm.does("roll", **game.choice("Lurker", game.odo))
    stock = StockFoeFactory(campaign=game.campaign, name="Shelved")
    for pk in (lurker.pk, stock.pk, 999_999, "x"):
        assert game.player.get("log", character=pk).status_code == 404
    assert not re.search("Lurker|Shelved", game.player.get("log").text)
    assert kinds(game, game.gm, character=lurker.pk) == ["foes_added", "exchange"]
    game.gm.does("show_foe", lurker)
    assert kinds(game, game.player, character=lurker.pk) == ["exchange", "shown"]


@pytest.mark.parametrize(("start", "rel"), [({}, "next"), ({"after": 0}, "prev")])
@pytest.mark.parametrize("by", ["kind", "character"])
def test_paging_either_way_meets_each_entry_once(game, monkeypatch, start, rel, by):
    for name, value in {"LOG_PAGE": 3, "REACH": 12, "_WEIGHED": 5}.items():
        monkeypatch.setattr(log_filters, name, value)
    for count in (1, 1, 1, 1, 7, 0, 0, 3):
        game.player.does("remark", text="Hm")
        for _ in range(count):
            game.gm.does("free_roll", dice="d6")
            game.gm.taps("Undo")
    query = {"kind": "remarks"} if by == "kind" else {"character": game.una.pk}
    page, seen = game.player.get("log", **query, **start).text, []
    for _ in range(40):
        seen += entry_numbers(page)
        if not (link := re.search(f'rel="{rel}" href="(.*?)"', page)):
            break
        page = game.player.client.get(game.player.url("log") + html.unescape(link[1])).text
    wanted = game.campaign.entries.filter(seat=game.una.seat)
    wanted = wanted.filter(kind="remark") if by == "kind" else wanted
    assert sorted(seen) == sorted(wanted.values_list("seq", flat=True))


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_a_running_session_as_csv(played):
    response = played.player.get("session_csv", played.campaign.sessions.first())
    assert "tales-of-the-fen-session-2.csv" in response["Content-Disposition"]
    columns = ("Kind", "By", "What", "Dice", "Dice against", "Marked")
    told = [tuple(row[column] for column in columns) for row in rows(response)]
    assert ("Fights", "Ben", "Odo won", "Odo · Liar: 5 2", "Imp: 3", "") in told
    assert told[-2] == ("Rolls", "Ada", "Una failed", "", "", "undone")


def test_a_session_as_markdown_with_its_recap_once_shared(played):
    second, first = played.campaign.sessions.all()
    played.campaign.sessions.update(recap="We ate **soup**.\n```\n")
    assert "Recap" not in played.player.get("session_markdown", first).text
    assert "Recap" not in played.player.get("session_csv", first).text
    played.campaign.sessions.update(recap_shared=True)
    text = played.player.get("session_markdown", first).text
    assert "- **Una succeeded**\n  - Una · Cook: 6 1\n  - The best die, 6," in text
    assert "<strong>soup</strong>" in MARKDOWN.render(text)
    assert "<li>Session 1 ends</li>" in MARKDOWN.render(text)
    assert "- ~~Una failed~~ *(undone)*" in played.gm.get("session_markdown", second).text


def test_what_people_type_stays_text_in_both_files(game):
    game.gm.does("start_session")
    game.campaign.sessions.update(recap="=1+1 <img src=x> \\\\<b> ![a](http://a.test/a.png)")
    game.player.does("remark", text='=HYPERLINK("x") <img src=x> [a](b)')
    session = game.campaign.sessions.get()
    recap, *_start, remark = rows(game.gm.get("session_csv", session))
    assert recap["Details"].startswith("'=1+1")
    assert remark["Details"].startswith("'=HYPERLINK")
    rendered = MARKDOWN.render(game.gm.get("session_markdown", session).text)
    assert not re.search("<img|<b>", rendered)
    assert "&lt;img src=x&gt; [a](b)" in rendered


@given(st.text("\\`*_[]()<>&~|#$-+=!.:;1a \n\t", min_size=1).filter(str.strip))
def test_any_text_reads_the_same_once_rendered(text):
    rendered = MARKDOWN.render(f"- {recap_drafts.escaped(text)}")
    inside = re.fullmatch("<ul>\n<li>([^<]*)</li>\n</ul>\n", rendered)
    assert html.unescape(inside[1]) == " ".join(text.split())


def test_a_session_too_long_for_one_file_comes_in_parts(played, monkeypatch):
    session = played.campaign.sessions.last()
    whole = rows(played.gm.get("session_csv", session))
    monkeypatch.setattr(log_filters, "PART", 2)
    page = played.gm.client.get(played.gm.get("session_csv", session).url).text
    parts = re.findall(r'href="([^"]*\.csv[^"]*)"', page)
    assert len(parts) == 4
    assert [row for url in parts for row in rows(played.gm.client.get(url))] == whole
    assert played.gm.get("session_csv", session, part=5).status_code == 404
