"""One campaign with and without a secret: players and the projector must get the very same."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from tests.crawling import crawl
from tests.dungeons.files import picture_file
from tests.games import Screen

pytestmark = pytest.mark.slow

# Counters of everything that has been done, which say that something was but not what.
COUNTERS = re.compile(
    r'(?:data-(?:cursor|drawn|edition)=|csrfmiddlewaretoken" value=)\\?"\w*'
    r'|^id: \d+|"cursor": ?\d+',
    re.MULTILINE,
)
STORY = """Ask [[{0}|the butler]], `[[{0}|the butler]]` or \\[[{0}|the butler]].

```
[[{0}|the butler]]
```

[a](https://a.test "[[{0}|the butler]]") ![[[{0}|the butler]]](https://a.test/b.png)

| Who | [[{0}\\|the butler]] |
| - | - |

[[{0}|the [old] butler]] and [[{0}|the butler"""


def tell(game, name):
    gm, session = game.gm, game.campaign.sessions.get()
    gm.edit(game.campaign.notes.get(title="Manor"), "text", STORY.format(name))
    gm.does("edit_recap", session, field="recap", was=session.recap, value=STORY.format(name))


@pytest.fixture
def told(grim):
    grim.gm.does("start_session")
    grim.gm.does("end_session")
    grim.gm.does("share_recap", grim.campaign.sessions.get(), shared="on")
    grim.gm.does("make_note", title="Manor")
    grim.gm.does("show_note", grim.campaign.notes.get())
    tell(grim, "Baron")
    return grim


def received(game):
    player, got = game.player, {}
    searches = [player.url("search") + f"?q={word}" for word in ("baron", "butler", "cook")]
    dialogs = [player.url(name, game.una) for name in ("character_text", "exits_dialog")]
    for person, more in ((player, searches + dialogs), (game.projector, [])):
        for url, (*_, response) in crawl(person.client, person.url("play"), *more).items():
            got[url] = response.getvalue().decode(errors="replace")
            if "?" not in url and (screen := Screen(person.client, url)).watcher:
                got[f"{url} live"] = screen.update().event.decode()
    got["paste"] = str(player.does("preview_characters", text="Mo\nPiper (3)\nCareer: Baron"))
    got["step"] = player.is_refused("take_step", step="school", choice="Baron")
    return {url: COUNTERS.sub("", text) for url, text in got.items()}


def a_note(game):
    game.gm.does("make_note", title="Baron")
    game.gm.edit(game.campaign.notes.get(title="Baron"), "text", "Lives at the [[Manor]].")


def a_table(game):
    game.gm.does("save_table", text="# Baron\nThe butler\nThe cook")
    game.gm.does("roll_table", "own-1", secret="on")


def a_career(game):
    game.gm.does("save_careers", text="Baron (Rogue)\nHidden: yes")
    game.gm.does("save_careers", text="Name,Skills\nBaron,plotting")


SECRETS = {
    "note": a_note,
    "link target": lambda game: tell(game, "The `Cook`"),
    "hidden foe": lambda game: game.gm.does("save_characters", text="Baron (3)", kind="hidden"),
    "stock foe": lambda game: game.gm.does("save_characters", text="Baron (3)", kind="stock"),
    "table": a_table,
    "career": a_career,
    "GM notes": lambda game: game.gm.edit(game.una, "gm_notes", "The Baron’s cook"),
}


def test_a_secret_changes_nothing_that_players_or_the_projector_get(told):
    before = received(told)
    assert sum("the butler" in text for text in before.values()) >= 8
    for name, secret in SECRETS.items():
        with transaction.atomic():
            secret(told)
            after = received(told)
            transaction.set_rollback(True)
        assert after.keys() == before.keys(), name
        for url, text in after.items():
            assert text == before[url], (name, url)


def test_no_files_name_reaches_them(told):
    def named():
        return SimpleUploadedFile("traitor.png", picture_file().read())

    gm = told.gm
    gm.does("set_note_picture", told.campaign.notes.get(), picture=named())
    gm.does("set_portrait", told.una, picture=named())
    gm.does("save_table", text="Fog\nRain", file_name="traitor")
    gm.does("roll_table", "own-1")
    everything = "".join(received(told).values())
    assert "New table" in everything
    assert "traitor" not in everything
