"""Every link on every page, as each role."""

import pytest
from django.urls import resolve, reverse

from tests.crawling import crawl
from tests.highdie.lived_in import live_in

pytestmark = pytest.mark.slow

REACHED = {
    "gm": "recap log search sheet dungeon note table table_csv invite session_csv print_party",
    "player": "recap log search sheet explored note rules session_markdown",
    "co_gm": "recap log invite settings own_sheet",
    "projector": "",
    "stranger": "join",
}


def fault(is_picture, response):
    if response.status_code != 200:
        return response.status_code
    if is_picture or response["Content-Type"].startswith("image/"):
        return None if response["Content-Type"].startswith("image/") else "no picture"
    if "attachment" in response.get("Content-Disposition", ""):
        return None
    whole = response.text.lstrip().startswith("<!doctype html>") and "stylesheet" in response.text
    return None if whole else "a fragment"


@pytest.fixture(params=["darkworm", "warhammer"])
def lived_in(request, game):
    live_in(game)
    gm, session = game.gm, game.campaign.sessions.get(number=1)
    gm.does("add_stock", foe="Snag (3)")
    gm.does("make_note", title="Plot")
    gm.does("remove_character", game.add_foe("Rat (1)"))
    names = ["Una", "Pip", "Ogre", "Lurker", "Rat", "Snag", "Plot", "Nobody", game.dungeon.title]
    recap = " ".join(f"[[{name}]]" for name in names)
    gm.does("edit_recap", session, field="recap", was=session.recap, value=recap)
    gm.does("share_recap", session, shared="on")
    gm.does("set_co_gm", game.other.viewer.seat_id, co_gm="on")
    game.campaign.ruleset = request.param
    game.campaign.save(update_fields=["ruleset"])
    game.co_gm = game.other
    return game


@pytest.mark.parametrize("role", REACHED)
def test_every_link_leads_to_a_whole_page_or_a_download(lived_in, role):
    person, campaign = getattr(lived_in, role), lived_in.campaign
    starts = ["/", reverse("tv"), reverse("join", args=[campaign.join_token])]
    found = crawl(person.client, *starts, *([person.url("play")] if person.viewer else []))
    faults = [
        (source, url, wrong)
        for url, (source, *answer) in found.items()
        if (wrong := fault(*answer))
    ]
    assert faults == []
    assert {resolve(url.partition("?")[0]).url_name for url in found} >= {*REACHED[role].split()}
