"""The GM's play screen."""

from campaigns.presenters.panels import Page, Panel, PanelRows, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.queries.roster import CharacterState
from dungeons.presenters.current_room import ShownRoom, current_room_for, map_url
from dungeons.queries.dungeons import in_play
from rolls.presenters import handouts
from rolls.presenters.calls import calls_for
from rolls.presenters.fights import gm_fight
from rolls.presenters.odds import against
from rolls.presenters.roll_form import roller
from rolls.queries.scene import Scene, scene_of
from rulebook.advancement import ends_adventures
from rulebook.pools import Hand


def gm_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    scene, room = scene_of(snapshot), current_room_for(snapshot, viewer)
    roster, dungeon = scene.roster, snapshot.load(in_play).dungeon
    ready = tuple(hero for hero in roster.heroes if hero.arrived is None)
    everyone = roster.party_or_ready + roster.opposition + (ready if roster.party else ())
    in_peril = tuple(hero for hero in roster.heroes if hero.peril)
    about_dungeon = dungeon and {
        "pk": dungeon.pk,
        "title": dungeon.title,
        "notes": viewer.secret(dungeon.notes),
        "hook": dungeon.hook,
        "wanders": bool(dungeon.wandering),
    }

    def part(name: str, /, **values: object) -> Panel:
        return panel(f"rolls/gm.html#{name}", viewer, **values)

    return {
        "template": "rolls/gm.html",
        "place": part(
            "place",
            room=room,
            heroes=tuple((hero.pk, hero.name) for hero in roster.party_or_ready),
            rows=PanelRows({"odds": part("odds", odds=_odds_against(scene, room))}),
        ),
        "map": part("map", url=map_url(snapshot, viewer), pk=dungeon and dungeon.pk),
        "fight": gm_fight(scene, viewer),
        "calls": panel("rolls/calls.html#gm", viewer, calls=calls_for(scene, viewer)),
        "peril": panel("characters/fate.html#gm", viewer, heroes=in_peril),
        "handout": handouts.reminder(snapshot, viewer),
        "between": part("between", advancement=ends_adventures(snapshot.campaign.rules)),
        "key": part("key", dungeon=about_dungeon, rooms=snapshot.load(in_play).key),
        **roller(scene, viewer, everyone),
    }


def _odds_against(scene: Scene, room: ShownRoom | None) -> tuple[tuple[str, int], ...]:
    """Each hero's chance in one exchange, with the Cliché that has most dice left."""
    if not (room and room.foe):
        return ()

    def best(who: CharacterState) -> Hand:
        cliche = max(who.cliches, key=lambda cliche: cliche.current * cliche.sides)
        return Hand(cliche.current, sides=cliche.sides)

    odds = (
        (hero.name, against(scene.campaign.rules, best(hero), best(room.foe)))
        for hero in scene.roster.party_or_ready
    )
    return tuple((name, chance) for name, chance in odds if chance is not None)
