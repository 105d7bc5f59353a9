from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.live.updates import updates_for


def count(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return len(queries)


def grow(table, players):
    """More of everything, ending on the same few kinds of entry. Returns the new screens."""
    screens = []
    for number in range(players):
        player = table.join(f"Player {number}")
        hero = table.make_hero(player, f"Hero {number}", "Spy (4)", **{"s0-cliche": "Dog (2)"})
        player.does("add_gear", hero, gear="Rope")
        table.add(f"Cell {number} (2)", "room")
        table.add("2 x Imp (2)")
        player.does("roll", **table.choice("Spy"))
        player.does("remark", text="Hello")
        screens.append(player.watch("play").watcher)
    return screens


def counts(table, watchers, dice):
    pages = [(table.gm, name) for name in ("play", "roster", "log", "invite", "dungeons")]
    pages += [(table.gm, "dungeon", table.dungeon), (table.gm, "sheet", table.una)]
    pages += [(table.player, name) for name in ("play", "roster", "log", "own_sheet")]
    pages += [(table.projector, "play")]
    found = {p.url(*route): count(lambda p=p, r=route: p.get(*r)) for p, *route in pages}
    choice = table.choice("Ranger", table.character("Ogre"))
    watchers = [*watchers, table.gm.watch("play").watcher, table.projector.watch("play").watcher]
    for watcher in watchers:
        watcher.cursor = table.campaign.entries.count()
    dice("6 1 1 1", "1 " * table.character("Ogre").cliches.get().current)
    found["roll"] = count(lambda: table.player.does("roll", **choice))
    found["update"] = count(lambda: list(updates_for(table.campaign.pk, watchers)))
    return found


def test_query_counts_do_not_grow_with_the_log_or_the_party(table, dice):
    table.add("Ogre (9)")
    dice("1 1 1 1 " * 2)
    screens = grow(table, 2)
    counts(table, screens, dice)  # which also starts the fight
    small = counts(table, screens, dice)
    dice("1 1 1 1 " * 12)
    screens += grow(table, 12)
    large = counts(table, screens, dice)
    assert {page: count for page, count in large.items() if count > small[page]} == {}
