import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from campaigns.live import wakeups
from campaigns.viewers import GM, Viewer
from tests.tables import Person, Table


def second_campaign(table):
    gm = Person(Viewer(GM, table.account.campaigns.create(name="Mondays").pk))
    gm.client.force_login(table.account)
    return gm, table.account.campaigns.latest("pk")


def test_the_other_campaigns_screens_hear_of_a_copy(table, monkeypatch):
    gm, other = second_campaign(table)
    stamp, woken = other.stamp, []
    monkeypatch.setattr(wakeups, "announce", woken.append)
    for _ in range(2):
        table.gm.does("copy_dungeon", table.dungeon, campaign=other.pk, once="tap")
    assert (other.pk in woken, other.dungeons.count()) == (True, 1)
    # A page that was drawn before the copy, and whose stream opens after it.
    scope = {}
    gm.client.get(gm.url("play"), {"stream": 0, "drawn": stamp}, **{"asgi.scope": scope})
    screen = gm.watch("play")
    [screen.watcher] = scope.values()
    assert "Eel Pens" in "".join(screen.news()["panels"])


def test_campaigns_of_one_name_are_told_apart_in_the_list(table):
    for _ in range(2):
        second_campaign(table)
    page = table.gm.get("dungeon", table.dungeon).text
    assert len(set(re.findall(r'<option value="\d+">(Mondays[^<]*)', page))) == 2


@pytest.mark.django_db(transaction=True)
def test_copies_that_cross_neither_jam_nor_pass_the_limit(monkeypatch):
    if connection.vendor == "sqlite":
        pytest.skip("SQLite has one lock for all campaigns, so copies cannot cross there.")
    monkeypatch.setattr("dungeons.rooms.MAX_DUNGEONS", 6)
    table = Table()
    gm, other = second_campaign(table)
    gm.does("make_dungeon", rooms="1. Hall (2)")
    ways = [(table.gm, table.dungeon, other), (gm, other.dungeons.get(), table.campaign)]

    def copy(way):
        person = Person(way[0].viewer)
        person.client.cookies = way[0].client.cookies
        try:
            return person.tries("copy_dungeon", way[1], campaign=way[2].pk).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(copy, ways * 8)) == [200] * 10 + [422] * 6
