"""The campaign's home, which answers “where were we?”."""

from typing import Any

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Session
from campaigns.panels import Panel, panel
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from dungeons.seen import in_play, map_url, see_current_room
from journal.recap_page import see_recap
from rolls.scene import scene_of

_LISTED = 6  # earlier sessions, before the rest are folded away


def _ended(campaign: Campaign) -> list[Session]:
    """The latest first, without their long texts."""
    written = Exists(Session.objects.filter(pk=OuterRef("pk")).exclude(recap=""))
    ended = campaign.sessions.filter(gone=False).exclude(last_seq=None)
    return list(ended.defer("recap").annotate(written=written))


def _place(table: Table, viewer: Viewer) -> dict[str, Any]:
    dungeon, rooms = table.load(in_play).dungeon, table.load(in_play).key
    known = [room for room in rooms if room.revealed]
    if not dungeon or not (known or viewer.is_gm):
        return {}
    room = see_current_room(table, viewer)
    return {
        "dungeon": dungeon.title,
        "room": room and room.name,
        "told": room and room.told,
        "seen": len(known),
        "rooms": len(rooms) if viewer.is_gm else None,
        "url": map_url(table, viewer),
    }


def _fight(table: Table, viewer: Viewer) -> dict[str, Any]:
    if not (fight := scene_of(table).going):
        return {}
    names = (", ".join(who.shown_to(viewer).name for who in fight.standing(n)) for n in (0, 1))
    return {"sides": tuple(names), "round": fight.round + 1, "lethal": fight.lethal}


@screen(GM, PLAYER)
def campaign_home(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign, cast = table.campaign, scene_of(table).cast
    sessions = [
        one
        for one in table.load(_ended)
        if viewer.is_gm or (one.recap_shared and getattr(one, "written", False))
    ]
    earlier = tuple((one.pk, one.number, one.started, one.recap_shared) for one in sessions[1:])

    def part(name: str, /, **values: Any) -> Panel:
        return panel(f"journal/home.html#{name}", viewer, **values)

    return {
        "template": "journal/home.html",
        "title": _("Home"),
        "onward": part(
            "onward",
            name=campaign.name,
            going=campaign.session and campaign.session.number,
            played=len(table.load(_ended)),
            heroless=not (viewer.is_gm or cast.held_by(viewer.seat_id)),
            **_fight(table, viewer),
        ),
        "last": part(
            "last",
            recap=see_recap(table, viewer, sessions[0]) if sessions else None,
            listed=earlier[:_LISTED],
            folded=earlier[_LISTED:],
        ),
        "place": part("place", **_place(table, viewer)),
        "party": part("party", heroes=cast.party_or_ready, fate=campaign.uses("fate")),
    }
