"""The GM's play screen."""

from campaigns.presenters.panels import Page, PanelRows, panel
from campaigns.queries.snapshots import CampaignSnapshot
from campaigns.viewers import Viewer
from dungeons.presenters.current_room import ShownRoom, current_room_for, map_url
from dungeons.queries.dungeons import in_play
from rolls.presenters import handouts
from rolls.presenters.calls import calls_for
from rolls.presenters.fights import gm_fight
from rolls.presenters.odds import against
from rolls.presenters.roll_form import roller
from rolls.queries.scene import scene_of


def _odds_against(
    snapshot: CampaignSnapshot, room: ShownRoom | None
) -> tuple[tuple[str, int], ...]:
    """Each hero's chance in one exchange, with the Cliché that has most dice left."""
    if not (room and room.foe):
        return ()
    roster, dice = scene_of(snapshot).roster, room.foe.cliches[0].current
    best = (
        (hero.name, max(cliche.current for cliche in hero.cliches))
        for hero in roster.party_or_ready
    )
    odds = ((name, against(snapshot.campaign.ruleset, theirs, dice)) for name, theirs in best)
    return tuple((name, chance) for name, chance in odds if chance is not None)


def gm_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    roster, dungeon = scene_of(snapshot).roster, snapshot.load(in_play).dungeon
    room = current_room_for(snapshot, viewer)
    ready = [hero for hero in roster.heroes if hero.arrived is None]
    everyone = (
        (*roster.party, *roster.opposition, *ready)
        if roster.party
        else (*ready, *roster.opposition)
    )
    return {
        "template": "rolls/gm.html",
        "place": panel(
            "rolls/gm.html#place",
            viewer,
            room=room,
            heroes=tuple((hero.pk, hero.name) for hero in roster.party_or_ready),
            rows=PanelRows(
                {"odds": panel("rolls/gm.html#odds", viewer, odds=_odds_against(snapshot, room))}
            ),
        ),
        "map": panel(
            "rolls/gm.html#map", viewer, url=map_url(snapshot, viewer), pk=dungeon and dungeon.pk
        ),
        "fight": gm_fight(snapshot, viewer),
        "calls": panel("rolls/calls.html#gm", viewer, calls=calls_for(snapshot, viewer)),
        "peril": panel(
            "characters/fate.html#gm",
            viewer,
            heroes=tuple(hero for hero in roster.heroes if hero.peril),
        ),
        "handout": handouts.reminder(snapshot, viewer),
        "between": panel(
            "rolls/gm.html#between", viewer, advancement=snapshot.campaign.uses("advancement")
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
            rooms=snapshot.load(in_play).key,
        ),
        **roller(snapshot, viewer, everyone),
    }
