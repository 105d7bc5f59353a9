"""The list of dungeons, and a dungeon's page: its key and its map, side by side."""

from django.db.models import Count, Q

from campaigns.presenters.panels import Page, Panel, panel
from campaigns.presenters.random_tables import repeats_of
from campaigns.queries.campaign_names import distinct_names
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.queries.random_tables import flaws_of
from campaigns.viewers import Viewer
from dungeons.models import Room
from dungeons.presenters.current_room import picture_url
from dungeons.queries.dungeons import (
    SIZES,
    find_dungeon,
    is_scenes,
    rooms_in,
    rooms_of,
    themes_for,
    wandering_table,
)
from dungeons.queries.maps import map_version

_HEAD = ("title", "hook", "cliche", "rating", "notes")


def library_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    kept = Q(rooms__gone=False)
    counted = snapshot.campaign.dungeons.filter(gone=False).annotate(
        count=Count("rooms", filter=kept),
        placed=Count("rooms", filter=kept & Q(rooms__shape__isnull=False)),
    )
    found = counted.order_by("-pk").values_list("pk", "title", "count", "placed", "picture")
    rows = tuple(
        (pk, title, count, bool(count and not (placed or picture)))
        for pk, title, count, placed, picture in found
    )
    return {
        "template": "dungeons/library.html",
        "dungeon_list": panel("dungeons/library.html#dungeon_list", viewer, dungeons=rows),
        "themes": themes_for(snapshot.campaign).items(),
        "sizes": SIZES.items(),
    }


def _other_campaigns(snapshot: CampaignSnapshot) -> list[tuple[int, str]]:
    names = distinct_names(snapshot.campaign.gm.campaigns.all())
    return [(pk, name) for pk, name in names.items() if pk != snapshot.campaign.pk]


def _stairs(snapshot: CampaignSnapshot, rooms: list[Room]) -> dict[int | None, tuple[str, str]]:
    """By each room that stairs lead to, its dungeon's title and its name."""
    beyond = rooms_of(snapshot.campaign).filter(pk__in={r.stairs_to_id for r in rooms} - {None})
    found = beyond.values_list("pk", "dungeon__title", "name")
    return {pk: (title, name) for pk, title, name in found}


def editor_page(snapshot: CampaignSnapshot, viewer: Viewer, pk: int) -> Page:
    dungeon = find_dungeon(snapshot.campaign, pk)
    keyed, steps = rooms_in(dungeon), set(dungeon.revisions.values_list("undone", flat=True))
    head = {field: getattr(dungeon, field) for field in _HEAD}
    table, scenes = wandering_table(dungeon), is_scenes(dungeon, keyed)
    stairs = _stairs(snapshot, keyed)

    def part(name: str, /, **values: object) -> Panel:
        return panel(f"dungeons/editor.html#{name}", viewer, **values)

    # A panel each, so that editing one room of hundreds draws and sends that room alone.
    room_panels = {
        room.pk: part(
            "room",
            **{field: getattr(room, field) for field in ("pk", "current", *Room.EDITABLE)},
            inherited=dungeon.rating,
            scenes=scenes,
            picture=picture_url(viewer, room),
            stairs=stairs.get(room.stairs_to_id),
            placed=bool(room.shape),
        )
        for room in keyed
    }
    return {
        "template": "dungeons/editor.html",
        "pk": pk,
        "title": dungeon.title,
        "scenes": scenes,
        "campaigns": lambda: _other_campaigns(snapshot) if viewer.owns_campaign else (),
        "rooms": room_panels.items(),
        "head": part("head", pk=pk, seed=dungeon.seed, scenes=scenes, **head),
        "wandering": part(
            "wandering",
            pk=pk,
            wandering=dungeon.wandering,
            flaws=flaws_of(table) if dungeon.wandering else (),
            **repeats_of(table, dungeon),
        ),
        "history": part(
            "history",
            pk=pk,
            scenes=scenes,
            can_undo=False in steps,
            can_redo=True in steps,
            pictured=bool(dungeon.picture_id),
            version=map_version(dungeon, [room for room in keyed if room.shape]),
        ),
        "key": part("key", rooms=tuple((room.pk, "") for room in keyed)),
        **{f"room-{room}": contents for room, contents in room_panels.items()},
    }
