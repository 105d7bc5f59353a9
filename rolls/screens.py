"""The three play screens: a player's, the GM's and the projector."""

from typing import Any

from django.db.models import Max

from campaigns import addresses, log
from campaigns.models import Campaign
from campaigns.screens import Panel, Table, panel, screen
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer
from characters.roster import roster_page
from dungeons.rooms import dungeon_in_play
from dungeons.seen import see_current_room, see_room
from rolls import panels
from rolls.scene import scene_of

_MOST_FOES = 10
_STAGED = (
    "check",
    "exchange",
    "free",
    "reveal",
    "advancement",
    "table",
    "step",
    "rolled_up",
    "fate_spent",
    "death",
)


def _player(table: Table, viewer: Viewer, pk: int | None = None) -> dict[str, Any]:
    scene = scene_of(table)
    held = scene.cast.held_by(viewer.seat_id)
    if not held:
        return roster_page(table, viewer)
    hero = next((hero for hero in held if hero.pk == pk), held[0])
    wanted = {other.pk for other in held if panels.is_wanted(table, viewer, other)}
    tabs = tuple((other.pk, other.name, other.colour, other.pk in wanted) for other in held)
    calls = panels.calls_for(table, viewer, hero)
    return {
        "template": "rolls/player.html",
        "title": hero.name,
        "hero_id": hero.pk,
        "who": panel("rolls/player.html#who", viewer, heroes=tabs, chosen=hero.pk),
        "place": panel("rolls/player.html#place", viewer, room=see_current_room(table, viewer)),
        "fight": panels.fight_panel(table, viewer, "rolls/fight.html#player", hero),
        "calls": panel("rolls/calls.html#player", viewer, calls=calls, wanted=hero.pk in wanted),
        "peril": panel("rolls/peril.html#player", viewer, who=hero if hero.peril else None),
        "rest": panel(
            "rolls/player.html#rest", viewer, hero=hero.pk, offered=hero.hurt and not scene.going
        ),
        "settings": panels.settings_mark(table, viewer),
        **panels.roller(table, viewer, "rolls/player.html#hand", (hero,)),
    }


def _gm(table: Table, viewer: Viewer) -> dict[str, Any]:
    cast, dungeon = scene_of(table).cast, table.load(dungeon_in_play)
    waiting = [hero for hero in cast.heroes if hero.arrived is None]
    everyone = (
        (*cast.party, *cast.opposition, *waiting) if cast.party else (*waiting, *cast.opposition)
    )
    rooms = dungeon.rooms.filter(gone=False) if dungeon else ()
    return {
        "template": "rolls/gm.html",
        "place": panel("rolls/gm.html#place", viewer, room=see_current_room(table, viewer)),
        "fight": panels.fight_panel(table, viewer, "rolls/fight.html#gm"),
        "calls": panel("rolls/calls.html#gm", viewer, calls=panels.calls_for(table, viewer)),
        "peril": panel(
            "rolls/peril.html#gm", viewer, heroes=tuple(hero for hero in cast.heroes if hero.peril)
        ),
        "between": panel(
            "rolls/gm.html#between", viewer, advancement=table.campaign.uses("advancement")
        ),
        "key": panel(
            "rolls/gm.html#key",
            viewer,
            dungeon=dungeon and (dungeon.pk, dungeon.title, viewer.secret(dungeon.notes)),
            rooms=tuple(see_room(table, viewer, room) for room in rooms),
        ),
        "settings": panels.settings_mark(table, viewer),
        **panels.roller(table, viewer, "rolls/gm.html#hand", everyone),
    }


def _latest_roll(campaign: Campaign) -> log.Line | None:
    viewer = Viewer(PROJECTOR, campaign.pk)
    rolls = viewer.entries().filter(kind__in=_STAGED, amended="").order_by("-seq")[:1]
    # Heroes are often rolled up before the first session, so having none counts as an evening too.
    ended = campaign.sessions.filter(gone=False).aggregate(last=Max("last_seq", default=0))["last"]
    this_evening = [entry for entry in rolls if entry.seq > ended]
    return next(iter(log.Batch(campaign, this_evening).tell(viewer)), None)


def _size(roll: log.Line | None) -> str:
    """By the room that the fuller side needs. A name over a handful takes about three dice's."""
    sides = roll.sides if roll else ()
    most = max((sum(max(len(t.dice), 3) + 1 for t in side) for side in sides), default=0)
    steps = {"large": 7, "medium": 11, "small": 28, "tiny": 90}
    return next((name for name, room in steps.items() if most <= room), "least")


def _projector(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign, scene, roll = table.campaign, scene_of(table), table.load(_latest_roll)
    join_url = table.load(addresses.join_url) if campaign.shows_join_code else ""
    calls = panels.calls_for(table, viewer)
    in_hand = tuple(call for call in calls if call.question)
    out = frozenset(f.who.pk for f in scene.fight.fighters if f.out) if scene.fight else frozenset()
    foes = [f.shown_to(viewer) for f in scene.cast.foes if not f.hidden or scene.fighter(f.pk)]
    if len(foes) > _MOST_FOES:
        foes.sort(key=lambda foe: (foe.beaten or foe.pk in out, -(foe.arrived or 0)))
    busy = bool(roll or in_hand)

    def part(name: str, /, **values: Any) -> Panel:
        return panel(f"rolls/projector.html#{name}", viewer, **values)

    return {
        "template": "rolls/projector.html",
        "stage": part(
            "stage",
            roll=roll,
            size=_size(roll),
            in_hand=in_hand,
            in_peril=tuple(hero for hero in scene.cast.heroes if hero.peril),
            name=campaign.name,
            join_url="" if busy else join_url,
        ),
        "status": part(
            "status",
            round=scene.going and scene.going.round + 1,
            awaited=", ".join(call.awaited for call in calls if call.awaited and not call.question),
        ),
        "place": part(
            "place",
            room=see_current_room(table, viewer),
            foes=tuple(foes[:_MOST_FOES]),
            more=max(len(foes) - _MOST_FOES, 0),
            out=out,
        ),
        "party": part("party", heroes=scene.cast.party, out=out),
        "code": part("code", join_url=join_url if busy else ""),
    }


@screen(GM, PLAYER, PROJECTOR)
def play(table: Table, viewer: Viewer) -> dict[str, Any]:
    if viewer.role is PLAYER:
        return _player(table, viewer)
    return _gm(table, viewer) if viewer.is_gm else _projector(table, viewer)


play_as = screen(PLAYER)(_player)
