import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from campaigns.live import wakeups
from tests.factories import CampaignFactory, RoomFactory
from tests.games import GameFactory, Person


def second_campaign(game):
    campaign = CampaignFactory(gm=game.account, name="Mondays")
    return Person.gm_of(campaign), campaign


def test_the_other_campaigns_screens_hear_of_a_copy(game, monkeypatch):
    gm, other = second_campaign(game)
    stamp, woken = other.stamp, []
    monkeypatch.setattr(wakeups, "announce", woken.append)
    for _ in range(2):
        game.gm.does("copy_dungeon", game.dungeon, campaign=other.pk, once="tap")
    assert (other.pk in woken, other.dungeons.count()) == (True, 1)
    # A page that was drawn before the copy, and whose stream opens after it.
    scope = {}
    gm.client.get(gm.url("play"), {"stream": 0, "drawn": stamp}, **{"asgi.scope": scope})
    screen = gm.watch("play")
    [screen.watcher] = scope.values()
    assert "Eel Pens" in "".join(screen.news()["panels"])


def test_campaigns_of_one_name_are_told_apart_in_the_list(game):
    for _ in range(2):
        second_campaign(game)
    page = game.gm.get("dungeon", game.dungeon).text
    assert len(set(re.findall(r'<option value="\d+">(Mondays[^<]*)', page))) == 2


@pytest.mark.django_db(transaction=True)
def test_copies_that_cross_neither_jam_nor_pass_the_limit(monkeypatch):
    if connection.vendor == "sqlite":
        pytest.skip("SQLite has one lock for all campaigns, so copies cannot cross there.")
    monkeypatch.setattr("dungeons.queries.dungeons.MAX_DUNGEONS", 6)
    game = GameFactory()
    gm, other = second_campaign(game)
    RoomFactory(dungeon__campaign=other, name="Hall", rating=2)
    ways = [(game.gm, game.dungeon, other), (gm, other.dungeons.get(), game.campaign)]

    def copy(way):
        person = Person(way[0].viewer)
        person.client.cookies = way[0].client.cookies
        try:
            return person.tries("copy_dungeon", way[1], campaign=way[2].pk).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(copy, ways * 8)) == [200] * 10 + [422] * 6
