"""Rooms and maps as one viewer may know them."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models import Campaign
from campaigns.screens import Table
from campaigns.stored import load
from campaigns.viewers import Viewer
from characters.cast import Seen, load_cast
from dungeons.maps import sight
from dungeons.maps.shapes import Cells, Features, Map, MapRoom, Shape
from dungeons.models import Dungeon, Room
from dungeons.rooms import dungeon_in_play


@dataclass(frozen=True, slots=True)
class SeenRoom:
    pk: int
    key: str
    name: str
    dungeon: str
    rating: int | None
    told: str
    revealed: bool
    current: bool
    cleared: bool
    foe: Seen | None
    notes: str | None
    loot: tuple[str, ...]  # still to be handed out


def loot_of(room: Room) -> list[str]:
    pieces = Counter(piece.strip() for piece in re.split(r"[;,](?!\d)", room.loot) if piece.strip())
    return list((pieces - Counter(room.looted)).elements())


def see_room(table: Table, viewer: Viewer, room: Room | None) -> SeenRoom | None:
    if not room or not (room.revealed or viewer.is_gm):
        return None
    foe = table.load(load_cast).find(room.foe_id) if room.current else None
    return SeenRoom(
        pk=room.pk,
        key=room.key,
        name=room.name,
        dungeon=room.dungeon.title,
        rating=room.cliche.rating if room.cliche else None,
        told=room.told,
        revealed=room.revealed,
        current=room.current,
        cleared=room.cleared,
        foe=foe,
        notes=viewer.secret(room.notes),
        loot=tuple(loot_of(room)) if viewer.is_gm else (),
    )


def rooms_in(dungeon: Dungeon) -> list[Room]:
    """In the order of their keys: 9, 9b, 10."""

    def order(room: Room) -> list[tuple[int, str]]:
        return [(int(n or 0), text) for text, n in re.findall(r"(\D*)(\d*)", room.key)]

    return sorted(
        dungeon.rooms.filter(gone=False),
        key=lambda room: (not room.key[:1].isdecimal(), order(room)),
    )


def in_play(campaign: Campaign) -> tuple[Dungeon | None, list[Room]]:
    dungeon = dungeon_in_play(campaign)
    return dungeon, rooms_in(dungeon) if dungeon else []


def see_current_room(table: Table, viewer: Viewer) -> SeenRoom | None:
    return see_room(
        table, viewer, next((room for room in table.load(in_play)[1] if room.current), None)
    )


def map_of(dungeon: Dungeon, rooms: Sequence[Room]) -> Map:
    placed = (MapRoom(room.pk, room.key, load(Shape, room.shape)) for room in rooms if room.shape)
    return Map(tuple(placed), load(Features, dungeon.features))


def players_sight(dungeon: Dungeon, rooms: Sequence[Room]) -> sight.Sight:
    revealed = frozenset(room.pk for room in rooms if room.revealed)
    uncovered = sight.Uncovered(revealed, load(Cells, dungeon.shown), load(Cells, dungeon.veiled))
    return sight.so_far(map_of(dungeon, rooms), uncovered)


def map_version(dungeon: Dungeon, rooms: Sequence[Room]) -> int:
    """Changes when the map does, without the work of drawing it."""
    state = [(room.pk, room.revealed, room.current, room.cleared) for room in rooms if room.shape]
    return zlib.crc32(repr((dungeon.drawn, dungeon.shown, dungeon.veiled, state)).encode())


def map_url(table: Table, viewer: Viewer) -> str:
    """Of the dungeon in play, if this viewer has anything of it to see."""
    dungeon, rooms = table.load(in_play)
    if not dungeon or not any(room.shape and (room.revealed or viewer.is_gm) for room in rooms):
        return ""
    version = table.share(map_version, lambda: map_version(dungeon, rooms))
    return f"{viewer.url('map', dungeon.pk)}?v={version}"
