"""The projector's screen, with the latest roll on its stage."""

from typing import Any

from django.db.models import QuerySet

from campaigns import addresses
from campaigns.log.base_event import Revealable, kinds
from campaigns.log.lines import LogLine
from campaigns.log.reader import shared_entries
from campaigns.models import Entry
from campaigns.presenters.panels import Page, Panel, PanelRows, panel
from campaigns.queries import prepared
from campaigns.queries.campaign_snapshot import CampaignSnapshot, latest_sessions
from campaigns.viewers import Viewer
from characters.events import Died, FateSpent, RecruitStep, RolledUp
from dungeons.events import RoomEntered
from dungeons.presenters.current_room import current_room_for, map_url
from rolls.events.sheets import AdventureEnded
from rolls.presenters import handouts
from rolls.presenters.calls import calls_for
from rolls.queries.scene import scene_of

_MOST_FOES = 10
_STAGED = kinds(Revealable, AdventureEnded, RecruitStep, RolledUp, FateSpent, Died, RoomEntered)


def projector_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    campaign, scene = snapshot.campaign, scene_of(snapshot)
    roll = _latest_roll(snapshot, viewer)
    join_url = snapshot.load(addresses.join_url) if campaign.shows_join_code else ""
    calls = calls_for(scene, viewer)
    in_hand = tuple(call for call in calls if call.question)
    foes = [foe.shown_to(viewer) for foe in scene.roster.foes if not scene.is_unseen(foe)]
    if len(foes) > _MOST_FOES:
        foes.sort(key=lambda foe: (foe.beaten or scene.is_out(foe.pk), -(foe.arrived or 0)))
    room, url = current_room_for(snapshot, viewer), map_url(snapshot, viewer)
    moved_on = not roll or roll.kind == RoomEntered.kind
    roll = None if moved_on else roll
    # Until the next roll the map has the stage, unless people have yet to join.
    joining = join_url and not scene.roster.party
    exploring = moved_on and bool(url or room) and not (in_hand or joining)
    busy = bool(roll or in_hand or exploring or snapshot.load(handouts.handout_of))

    def part(name: str, /, **values: Any) -> Panel:
        return panel(f"rolls/projector.html#{name}", viewer, **values)

    foe_rows = {f.pk: part("foe", foe=f, out=scene.is_out(f.pk)) for f in foes[:_MOST_FOES]}
    hero_rows = {h.pk: part("hero", who=h, out=scene.is_out(h.pk)) for h in scene.roster.party}
    return {
        "template": "rolls/projector.html",
        "stage": part(
            "stage",
            roll=roll,
            size=_size(roll),
            in_hand=in_hand,
            big_map=exploring and url,
            arrival=exploring and not url and room,
            in_peril=tuple(hero for hero in scene.roster.heroes if hero.peril),
            name=campaign.name,
            join_url="" if busy else join_url,
        ),
        "handout": handouts.on_projector(snapshot, viewer),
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
            rows=PanelRows(foe_rows),
            more=max(len(foes) - _MOST_FOES, 0),
        ),
        "party": part("party", rows=PanelRows(hero_rows)),
        "code": part("code", join_url=join_url if busy else ""),
    }


def _latest_roll(snapshot: CampaignSnapshot, viewer: Viewer) -> LogLine | None:
    # Heroes are often rolled up before the first session, so having none counts as an evening too.
    ended = max((session.last_seq or 0 for session in snapshot.load(latest_sessions)), default=0)
    entry = prepared.first(_last_staged(snapshot.campaign.pk, ended, snapshot.campaign.last_seq))
    return shared_entries(snapshot, entry.seq - 1, entry.seq).tell(viewer)[0] if entry else None


@prepared.query
def _last_staged(campaign_id: int, after: int, until: int) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=campaign_id, seq__gt=after, seq__lte=until)
    staged = entries.filter(kind__in=_STAGED, amended="", secret=False)
    return staged.only("seq").order_by("-seq")[:1]


def _size(roll: LogLine | None) -> str:
    """By the room that the fuller side needs. A name over a handful takes about three dice's."""
    sides = roll.sides if roll else ()
    most = max((sum(max(len(t.dice), 3) + 1 for t in side) for side in sides), default=0)
    steps = {"large": 7, "medium": 11, "small": 28, "tiny": 90}
    return next((name for name, room in steps.items() if most <= room), "least")
