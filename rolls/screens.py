"""The three play screens: a player's, the GM's and the projector."""

from typing import Any

from django.db.models import QuerySet

from campaigns import addresses, log, quick
from campaigns.models import Entry
from campaigns.panels import Panel, Rows, panel
from campaigns.screens import screen
from campaigns.table import Table, latest_sessions
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer
from characters.roster import roster_page
from dungeons.seen import SeenRoom, in_play, map_url, see_current_room
from rolls import chances, handouts, panels, waiting
from rolls.scene import scene_of

_MOST_FOES = 10
_STAGED = (
    "check",
    "exchange",
    "free",
    "advancement",
    "table",
    "step",
    "rolled_up",
    "fate_spent",
    "death",
    "entered",
)


def _for_every_player(table: Table, viewer: Viewer) -> dict[str, Panel]:
    room, url = see_current_room(table, viewer), map_url(table, viewer)
    return {
        "place": panel("rolls/player.html#place", viewer, room=room, url=url),
        "handout": handouts.reminder(table, viewer),
        "settings": panels.settings_mark(table, viewer),
    }


def _player(table: Table, viewer: Viewer, pk: int | None = None) -> dict[str, Any]:
    scene = scene_of(table)
    held = scene.cast.held_by(viewer.seat_id)
    if not held:
        return roster_page(table, viewer)
    hero = next((hero for hero in held if hero.pk == pk), held[0])
    wanted = {other.pk for other in held if waiting.is_wanted(table, viewer, other)}
    tabs = tuple((other.pk, other.name, other.colour, other.pk in wanted) for other in held)
    calls = waiting.calls_for(table, viewer, hero)
    return {
        "template": "rolls/player.html",
        "title": hero.name,
        "hero_id": hero.pk,
        "who": panel("rolls/player.html#who", viewer, heroes=tabs, chosen=hero.pk),
        **table.alike(viewer, _for_every_player),
        "fight": panels.player_fight(table, viewer, hero),
        "calls": panel("rolls/calls.html#player", viewer, calls=calls, wanted=hero.pk in wanted),
        "peril": panel("rolls/peril.html#player", viewer, who=hero if hero.peril else None),
        "rest": panel(
            "rolls/player.html#rest",
            viewer,
            hero=hero.pk,
            offered=hero.hurt and not (scene.fight and scene.fight.unsettled),
        ),
        **panels.roller(table, viewer, (hero,), asked=bool(calls)),
    }


def _odds_against(table: Table, room: SeenRoom | None) -> tuple[tuple[str, int], ...]:
    """Each hero's chance in one exchange, with the Cliché that has most dice left."""
    if not (room and room.foe):
        return ()
    cast, dice = scene_of(table).cast, room.foe.cliches[0].current
    best = (
        (hero.name, max(cliche.current for cliche in hero.cliches)) for hero in cast.party_or_ready
    )
    odds = ((name, chances.against(table.campaign.ruleset, theirs, dice)) for name, theirs in best)
    return tuple((name, chance) for name, chance in odds if chance is not None)


@screen(PLAYER)
def explored(table: Table, viewer: Viewer) -> dict[str, Any]:
    room, url = see_current_room(table, viewer), map_url(table, viewer)
    return {
        "template": "rolls/explored.html",
        "contents": panel("rolls/explored.html#explored", viewer, room=room, url=url),
    }


def _gm(table: Table, viewer: Viewer) -> dict[str, Any]:
    cast, dungeon = scene_of(table).cast, table.load(in_play).dungeon
    room = see_current_room(table, viewer)
    ready = [hero for hero in cast.heroes if hero.arrived is None]
    everyone = (*cast.party, *cast.opposition, *ready) if cast.party else (*ready, *cast.opposition)
    return {
        "template": "rolls/gm.html",
        "place": panel(
            "rolls/gm.html#place",
            viewer,
            room=room,
            heroes=tuple((hero.pk, hero.name) for hero in cast.party_or_ready),
            rows=Rows(
                {"odds": panel("rolls/gm.html#odds", viewer, odds=_odds_against(table, room))}
            ),
        ),
        "map": panel(
            "rolls/gm.html#map", viewer, url=map_url(table, viewer), pk=dungeon and dungeon.pk
        ),
        "fight": panels.gm_fight(table, viewer),
        "calls": panel("rolls/calls.html#gm", viewer, calls=waiting.calls_for(table, viewer)),
        "peril": panel(
            "rolls/peril.html#gm", viewer, heroes=tuple(hero for hero in cast.heroes if hero.peril)
        ),
        "handout": handouts.reminder(table, viewer),
        "between": panel(
            "rolls/gm.html#between", viewer, advancement=table.campaign.uses("advancement")
        ),
        "key": panel(
            "rolls/gm.html#key",
            viewer,
            dungeon=dungeon
            and {
                "pk": dungeon.pk,
                "title": dungeon.title,
                "notes": viewer.secret(dungeon.notes),
                "hook": dungeon.hook,
                "wanders": bool(dungeon.wandering),
            },
            rooms=table.load(in_play).key,
        ),
        "settings": panels.settings_mark(table, viewer),
        **panels.roller(table, viewer, everyone),
    }


@quick.prepared
def _last_staged(campaign_id: int, after: int, until: int) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=campaign_id, seq__gt=after, seq__lte=until)
    return (
        entries.filter(kind__in=_STAGED, amended="", secret=False).only("seq").order_by("-seq")[:1]
    )


def _latest_roll(table: Table, viewer: Viewer) -> log.Line | None:
    # Heroes are often rolled up before the first session, so having none counts as an evening too.
    ended = max((session.last_seq or 0 for session in table.load(latest_sessions)), default=0)
    entry = quick.first(_last_staged(table.campaign.pk, ended, table.campaign.last_seq))
    return table.entries(entry.seq - 1, entry.seq).tell_once(viewer)[0] if entry else None


def _size(roll: log.Line | None) -> str:
    """By the room that the fuller side needs. A name over a handful takes about three dice's."""
    sides = roll.sides if roll else ()
    most = max((sum(max(len(t.dice), 3) + 1 for t in side) for side in sides), default=0)
    steps = {"large": 7, "medium": 11, "small": 28, "tiny": 90}
    return next((name for name, room in steps.items() if most <= room), "least")


def _projector(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign, scene, roll = table.campaign, scene_of(table), table.alike(viewer, _latest_roll)
    join_url = table.load(addresses.join_url) if campaign.shows_join_code else ""
    calls = waiting.calls_for(table, viewer)
    in_hand = tuple(call for call in calls if call.question)
    out = frozenset(f.who.pk for f in scene.fight.fighters if f.out) if scene.fight else frozenset()
    foes = [f.shown_to(viewer) for f in scene.cast.foes if not f.hidden or scene.fighter(f.pk)]
    if len(foes) > _MOST_FOES:
        foes.sort(key=lambda foe: (foe.beaten or foe.pk in out, -(foe.arrived or 0)))
    room, url = see_current_room(table, viewer), map_url(table, viewer)
    moved_on = not roll or roll.kind == "entered"
    roll = None if moved_on else roll
    # Until the next roll the map has the stage, unless people have yet to join.
    exploring = (
        moved_on and not in_hand and bool(url or room) and not (join_url and not scene.cast.party)
    )
    busy = bool(roll or in_hand or exploring or table.load(handouts.handout_of))

    def part(name: str, /, **values: Any) -> Panel:
        return panel(f"rolls/projector.html#{name}", viewer, **values)

    return {
        "template": "rolls/projector.html",
        "stage": part(
            "stage",
            roll=roll,
            size=_size(roll),
            in_hand=in_hand,
            big_map=exploring and url,
            arrival=exploring and not url and room,
            in_peril=tuple(hero for hero in scene.cast.heroes if hero.peril),
            name=campaign.name,
            join_url="" if busy else join_url,
        ),
        "handout": handouts.on_projector(table, viewer),
        "status": part(
            "status",
            round=scene.going and scene.going.round + 1,
            awaited=", ".join(call.awaited for call in calls if call.awaited and not call.question),
        ),
        "place": part(
            "place",
            room=room,
            url="" if exploring else url,
            tells=moved_on and bool(url),
            rows=Rows({f.pk: part("foe", foe=f, out=f.pk in out) for f in foes[:_MOST_FOES]}),
            more=max(len(foes) - _MOST_FOES, 0),
        ),
        "party": part(
            "party",
            rows=Rows(
                {hero.pk: part("hero", who=hero, out=hero.pk in out) for hero in scene.cast.party}
            ),
        ),
        "code": part("code", join_url=join_url if busy else ""),
    }


@screen(GM, PLAYER, PROJECTOR)
def play(table: Table, viewer: Viewer) -> dict[str, Any]:
    if viewer.role is PLAYER:
        return _player(table, viewer)
    return _gm(table, viewer) if viewer.is_gm else _projector(table, viewer)


play_as = screen(PLAYER)(_player)
