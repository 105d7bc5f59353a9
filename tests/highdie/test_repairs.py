"""What 0.1.0 left damaged is mended, whichever way it comes in.

Both files were written by that release. In their campaign the arrivals of Imp and Ivo were undone
and the two brought back, two sessions are number 1, two notes are called Mill, Odo has taken a
secret hit, one secret roll is revealed and the reveal of another is undone.
"""

import re
from pathlib import Path

import pytest

from tests.games import words

HERE = Path(__file__).parent


@pytest.mark.parametrize(("command", "ending"), [("restore", "backup"), ("import", "highdie")])
def test_a_damaged_campaign_is_mended_and_plays_on(new_server, command, ending):
    new_server.does(command, HERE / f"damaged-by-0.1.0.{ending}")
    gm = new_server.start().gm()
    page = gm.get(gm.home).raise_for_status().text
    play = words(page)
    assert all(name in play for name in ("Imp", "Poet", "Spy", "Crow", "Session 2 begins"))
    assert "GM undid: The GM revealed a secret roll" in play
    assert play.count("The best die, 6, meets") == 1
    assert "Mill (2)" in gm.get(f"{gm.home}notes/").text
    sessions = new_server.sql("SELECT number, last_seq FROM campaigns_session ORDER BY number")
    assert sessions == [(1, 6), (2, None)]

    liar = "SELECT current FROM characters_cliche WHERE name = 'Liar'"
    hit = re.search(r"log/(\d+)/reveal/", page)[1]
    gm.do(f"log/{hit}/reveal/")
    assert new_server.sql(liar) == [(1,)]
    gm.do(f"log/{hit}/change/set/", winner=0, loss=1)
    assert new_server.sql(liar) == [(2,)]
