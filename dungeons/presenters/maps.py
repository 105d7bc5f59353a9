"""A dungeon's map for a screen, for paper and as a file, and the pixels of its picture."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from django.http import Http404, QueryDict
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.html import strip_tags
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from campaigns.models import Picture
from campaigns.presenters.panels import Page
from campaigns.queries.snapshots import CampaignSnapshot
from campaigns.serialization import load
from campaigns.viewers import Viewer
from dungeons.maps import sight
from dungeons.maps.drawing import Backdrop, Spot, draw, frame_of
from dungeons.maps.generator import RoomRole
from dungeons.models import Dungeon, Room
from dungeons.queries.dungeons import rooms_in
from dungeons.queries.maps import map_of, map_version, players_sight, players_version
from formats.map_shapes import PICTURE_CELL, Cells, Door, box_of
from formats.random_tables.rows import read_rows
from rulebook.random_tables import read_dice


def _dungeon(viewer: Viewer, pk: int) -> tuple[Dungeon, list[Room]]:
    dungeon = get_object_or_404(Dungeon, campaign_id=viewer.campaign_id, pk=pk, gone=False)
    return dungeon, rooms_in(dungeon)


def _is_hidden(room: Room) -> bool:
    return room.role == RoomRole.SECRET and not room.revealed


def _limited_sight(
    viewer: Viewer, query: QueryDict, dungeon: Dungeon, rooms: Sequence[Room]
) -> sight.Sight | None:
    """None for the whole map. Whatever a player asks for, they get only what is revealed."""
    if viewer.is_gm:
        hidden = frozenset(room.pk for room in rooms if _is_hidden(room))
        return sight.without_secrets(map_of(dungeon, rooms), hidden) if "players" in query else None
    seen = players_sight(dungeon, rooms)
    if not seen.rooms:
        raise Http404
    return seen


def _spots(
    dungeon: Dungeon, whole: sight.Sight, seen: sight.Sight | None, rooms: Sequence[Room]
) -> Iterator[Spot]:
    """Rooms; and in play, where `seen` is what the players have, corridors and secret doors."""
    by_pk = {room.pk: room for room in rooms}
    for placed in whole.layout.plan.rooms:
        room = by_pk[placed.id]
        cells = placed.shape.cells() - whole.layout.door_cells
        yield Spot(
            cells, f"{room.key} {room.name}", placed, bool(seen) and not room.revealed, room.cleared
        )
    if not seen:
        return
    for stretch in sight.corridors(whole.layout, load(Cells, dungeon.shown)):
        hidden = not stretch & seen.cells
        yield Spot(
            stretch, _("Reveal this corridor") if hidden else _("Hide this corridor"), unseen=hidden
        )
    for cell, kind in whole.layout.doors.items():
        if kind is Door.SECRET and cell == min(door := whole.layout.whole_door(cell)):
            hidden = cell not in seen.layout.doors
            label = _("Reveal this secret door") if hidden else _("Hide this secret door")
            yield Spot(door, label, unseen=hidden)


def _backdrop(
    viewer: Viewer, dungeon: Dungeon, rooms: Sequence[Room], limited: sight.Sight | None
) -> Backdrop | None:
    if not dungeon.picture_id or (limited and not limited.cells):
        return None
    url = viewer.url("picture", dungeon.pk)
    if limited:
        version = (map_version if viewer.is_gm else players_version)(dungeon, rooms)
        return Backdrop(f"{url}?players&v={version}", box_of(limited.cells))
    size = Picture.objects.values_list("width", "height").get(pk=dungeon.picture_id)
    across, down = (pixels // PICTURE_CELL for pixels in size)
    return Backdrop(f"{url}?v={dungeon.picture_id}", (0, 0, across, down))


def _svg(dungeon: Dungeon, shown: sight.Sight, **how: Any) -> str:
    return draw(shown, _("Map of %s") % dungeon.title, **how)


def screen_svg(viewer: Viewer, query: QueryDict, pk: int) -> str:
    dungeon, rooms = _dungeon(viewer, pk)
    limited, editing = _limited_sight(viewer, query, dungeon, rooms), "editing" in query
    here = None if editing else next((room.pk for room in rooms if room.current), None)
    shown = limited or sight.everything(map_of(dungeon, rooms))
    spots: tuple[Spot, ...] = ()
    if not limited:
        seen = None if editing else players_sight(dungeon, rooms)
        spots = tuple(_spots(dungeon, shown, seen, rooms))
    backdrop = _backdrop(viewer, dungeon, rooms, limited)
    return _svg(dungeon, shown, for_gm=not limited, backdrop=backdrop, here=here, spots=spots)


def _pixels(dungeon: Dungeon, limited: sight.Sight | None) -> bytes:
    from dungeons.maps.picture_masks import masked  # Pillow is heavy, and most tables never need it

    webp = bytes(get_object_or_404(Picture, pk=dungeon.picture_id).webp)
    if limited and not limited.cells:
        raise Http404
    return masked(webp, limited) if limited else webp


def picture_for(viewer: Viewer, query: QueryDict, pk: int) -> tuple[bytes, bool]:
    """And whether it is only a part of the whole."""
    dungeon, rooms = _dungeon(viewer, pk)
    limited = _limited_sight(viewer, query, dungeon, rooms)
    return _pixels(dungeon, limited), bool(limited)


def file_svg(viewer: Viewer, query: QueryDict, pk: int) -> tuple[str, str]:
    """And its title."""
    dungeon, rooms = _dungeon(viewer, pk)
    limited = _limited_sight(viewer, query, dungeon, rooms)
    if backdrop := _backdrop(viewer, dungeon, rooms, limited):
        backdrop = Backdrop(
            f"data:image/webp;base64,{b64encode(_pixels(dungeon, limited)).decode()}", backdrop.box
        )
    credit = tuple(wrap(strip_tags(render_to_string("credit.html")).strip(), 140))
    shown = limited or sight.everything(map_of(dungeon, rooms))
    svg = _svg(dungeon, shown, for_gm=not limited, on_paper=True, backdrop=backdrop, caption=credit)
    return svg, dungeon.title


def _is_printed(room: Room, limited: sight.Sight | None) -> bool:
    if not limited:
        return True
    return room.pk in limited.rooms if room.shape else not _is_hidden(room)


def print_page(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict, pk: int) -> Page:
    dungeon, rooms = _dungeon(viewer, pk)
    limited = _limited_sight(viewer, query, dungeon, rooms)
    has_map = dungeon.picture_id or any(room.shape for room in rooms)
    shown = limited or sight.everything(map_of(dungeon, rooms))
    backdrop = _backdrop(viewer, dungeon, rooms, limited)
    svg = ""
    if has_map and "measuring" not in query:
        svg = _svg(dungeon, shown, for_gm=not limited, on_paper=True, backdrop=backdrop)
    rows = [] if limited else read_rows(dungeon.wandering)
    return {
        "template": "dungeons/print.html#sheet" if "measuring" in query else "dungeons/print.html",
        "dungeon": dungeon,
        "for_players": bool(limited),
        "has_map": has_map,
        "map": mark_safe(svg),
        "squares": (backdrop.box if backdrop else frame_of(shown))[2:],
        "rooms": [room for room in rooms if _is_printed(room, limited)],
        "wandering": rows,
        "wandering_dice": rows and read_dice("", rows).text,
    }
