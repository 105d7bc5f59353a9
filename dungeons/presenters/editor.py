"""The list of dungeons, and a dungeon's page: its key and its map, side by side."""

from django.db.models import Count, Q

from campaigns.presenters.panels import Page, Panel, panel
from campaigns.queries.campaign_names import distinct_names
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.queries.random_tables import flaws_of
from campaigns.viewers import Viewer
from dungeons.models import Dungeon, Room
from dungeons.queries.dungeons import SIZES, find_dungeon, rooms_in, themes_for, wandering_table
from dungeons.queries.maps import map_version


def library_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    counted = snapshot.campaign.dungeons.annotate(count=Count("rooms", filter=Q(rooms__gone=False)))
    rows = tuple(counted.filter(gone=False).order_by("-pk").values_list("pk", "title", "count"))
    return {
        "template": "dungeons/library.html",
        "dungeon_list": panel("dungeons/library.html#dungeon_list", viewer, dungeons=rows),
        "themes": themes_for(snapshot.campaign).items(),
        "sizes": SIZES.items(),
    }


def _other_campaigns(snapshot: CampaignSnapshot) -> list[tuple[int, str]]:
    names = distinct_names(snapshot.campaign.gm.campaigns.all())
    return [(pk, name) for pk, name in names.items() if pk != snapshot.campaign.pk]


def editor_page(snapshot: CampaignSnapshot, viewer: Viewer, pk: int) -> Page:
    dungeon = find_dungeon(snapshot.campaign, pk)
    keyed, steps = rooms_in(dungeon), set(dungeon.revisions.values_list("undone", flat=True))
    head = {field: getattr(dungeon, field) for field in Dungeon.EDITABLE if field != "wandering"}
    flaws = flaws_of(wandering_table(dungeon)) if dungeon.wandering else ()

    def part(name: str, /, **values: object) -> Panel:
        return panel(f"dungeons/editor.html#{name}", viewer, **values)

    # A panel each, so that editing one room of hundreds draws and sends that room alone.
    room_panels = {
        room.pk: part(
            "room",
            **{field: getattr(room, field) for field in ("pk", "current", *Room.EDITABLE)},
            inherited=dungeon.rating,
            placed=bool(room.shape),
        )
        for room in keyed
    }
    return {
        "template": "dungeons/editor.html",
        "pk": pk,
        "title": dungeon.title,
        "campaigns": lambda: _other_campaigns(snapshot) if viewer.owns_campaign else (),
        "rooms": room_panels.items(),
        "head": part("head", pk=pk, seed=dungeon.seed, **head),
        "wandering": part("wandering", pk=pk, wandering=dungeon.wandering, flaws=flaws),
        "history": part(
            "history",
            pk=pk,
            can_undo=False in steps,
            can_redo=True in steps,
            pictured=bool(dungeon.picture_id),
            version=map_version(dungeon, [room for room in keyed if room.shape]),
        ),
        "key": part("key", rooms=tuple((room.pk, "") for room in keyed)),
        **{f"room-{room}": contents for room, contents in room_panels.items()},
    }
