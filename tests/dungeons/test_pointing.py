import re

import pytest

from dungeons.presenters import pointer
from tests.dungeons.test_editor import stroke


@pytest.fixture
def explored(game):
    """The players' map starts a cell outside the stair, at 19,9 of the GM's."""
    stroke(game, "rect", "20,10 23,13", game.room("Toll Stair"))
    stroke(game, "rect", "40,10 43,13", game.room("Eel Pens"))
    game.gm.does("enter_room", game.room("Toll Stair"))
    return game


def pointed(person, route):
    found = re.search(r'data-x="(.*?)" data-y="(.*?)" data-by="(.*?)"', person.get(route).text)
    return found and found.groups()


def test_everyone_sees_it_on_their_own_map_and_the_log_does_not(explored):
    game, entries = explored, explored.last_seq()
    game.player.does("point", x=2.5, y=3)
    assert pointed(game.gm, "play") == ("21.5", "12.0", "Ada")
    assert pointed(game.other, "explored") == ("2.5", "3.0", "Ada")
    game.gm.does("point", x=23, y=10.25)
    assert pointed(game.projector, "play") == ("4.0", "1.25", "")
    assert game.last_seq() == entries


def test_pointing_again_at_the_same_place_is_news_but_only_for_a_moment(explored, monkeypatch):
    screen = explored.projector.watch("play")
    screen.news()
    for _ in range(2):
        explored.player.does("point", x=1, y=1)
        assert ["Ada points" in panel for panel in screen.news()["panels"]] == [True]
    monkeypatch.setattr(pointer, "_SECONDS", 0)
    assert pointed(explored.projector, "play") is None


def test_nobody_points_past_what_the_players_can_see(explored):
    assert "does not reach" in explored.gm.is_refused("point", x=41, y=11)
    assert "does not reach" in explored.player.is_refused("point", x=22, y=2)
    explored.player.is_refused("point", x="nan", y=2)
    explored.gm.does("reset_dungeon", explored.dungeon)
    assert "no map" in explored.player.is_refused("point", x=1, y=1)
