import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.live.updates import updates_for
from tests.factories import HeroFactory, SeatFactory
from tests.games import Person

pytestmark = pytest.mark.slow


def count(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return len(queries)


def grow(game, players):
    """More of everything, ending on the same few kinds of entry. Returns the new screens."""
    screens = []
    for number in range(players):
        player = Person.in_seat(SeatFactory(campaign=game.campaign, name=f"Player {number}"))
        hero = HeroFactory(
            seat=player.seat,
            name=f"Hero {number}",
            cliches=["Spy (4)"],
            sidekicks={"Dog": ["Dog (2)"]},
        )
        player.does("add_gear", hero, gear="Rope")
        game.type_in_box(f"Cell {number} (2)", "room")
        game.add_foe("2 x Imp (2)")
        player.does("roll", **game.choice("Spy"))
        player.does("remark", text="Hello")
        screens.append(player.watch("play").watcher)
    return screens


def counts(game, watchers, dice):
    pages = [(game.gm, name) for name in ("play", "roster", "log", "invite", "dungeons")]
    pages += [(game.gm, "dungeon", game.dungeon), (game.gm, "sheet", game.una)]
    pages += [(game.player, name) for name in ("play", "roster", "log", "own_sheet")]
    pages += [(game.projector, "play")]
    found = {p.url(*route): count(lambda p=p, r=route: p.get(*r)) for p, *route in pages}
    choice = game.choice("Ranger", game.character("Ogre"))
    watchers = [*watchers, game.gm.watch("play").watcher, game.projector.watch("play").watcher]
    for watcher in watchers:
        watcher.cursor = game.campaign.entries.count()
    dice("6 1 1 1", "1 " * game.character("Ogre").cliches.get().current)
    found["roll"] = count(lambda: game.player.does("roll", **choice))
    found["update"] = count(lambda: list(updates_for(game.campaign.pk, watchers)))
    return found


def test_query_counts_do_not_grow_with_the_log_or_the_party(game, dice):
    game.add_foe("Ogre (9)")
    dice("1 1 1 1 " * 2)
    screens = grow(game, 2)
    counts(game, screens, dice)  # which also starts the fight
    small = counts(game, screens, dice)
    dice("1 1 1 1 " * 12)
    screens += grow(game, 12)
    large = counts(game, screens, dice)
    assert {page: count for page, count in large.items() if count > small[page]} == {}
