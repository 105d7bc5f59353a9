"""Rooms and maps as one viewer may know them."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns import quick
from campaigns.models import Campaign
from campaigns.stored import load
from campaigns.table import Table
from campaigns.viewers import Viewer
from characters.cast import Seen, load_cast
from dungeons.maps import sight
from dungeons.maps.drawing import draw
from dungeons.models import Dungeon, Room
from dungeons.rooms import dungeon_in_play
from formats.map_shapes import Cells, Features, Map, MapRoom, Shape, box_of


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


@lru_cache(maxsize=1024)
def _in_order(key: str) -> tuple[object, ...]:
    """9, 9b, 10, and then those that start with a letter."""
    parts = re.findall(r"(\D*)(\d*)", key)
    return not key[:1].isdecimal(), *((int(n or 0), text) for text, n in parts)


def rooms_in(dungeon: Dungeon) -> list[Room]:
    return sorted(dungeon.rooms.filter(gone=False), key=lambda room: _in_order(room.key))


class KeyLine(NamedTuple):
    """A line of the key. It names rooms that players have not seen, so it is for the GM."""

    pk: int
    key: str
    name: str
    rating: int | None
    revealed: bool
    current: bool
    cleared: bool


@dataclass(frozen=True, slots=True)
class InPlay:
    dungeon: Dungeon | None = None
    key: tuple[KeyLine, ...] = ()
    here: Room | None = None
    # None where there is no map to show.
    map_version: int | None = None
    players_version: int | None = None


@quick.prepared
def _outlines(dungeon_id: int) -> QuerySet[Room]:
    return Room.objects.filter(dungeon=dungeon_id, gone=False).only(*KeyLine._fields, "shape")


def in_play(campaign: Campaign) -> InPlay:
    if not (dungeon := dungeon_in_play(campaign)):
        return InPlay()
    rooms = sorted(_outlines(dungeon.pk), key=lambda room: _in_order(room.key))
    here = next(iter(quick.by_id(Room, [r.pk for r in rooms if r.current]).values()), None)
    if here:
        here.dungeon = dungeon
    key = tuple(
        KeyLine(r.pk, r.key, r.name, r.rating or dungeon.rating, r.revealed, r.current, r.cleared)
        for r in rooms
    )
    placed = [room for room in rooms if room.shape]
    return InPlay(
        dungeon,
        key,
        here,
        map_version(dungeon, placed) if placed else None,
        players_version(dungeon, placed) if any(room.revealed for room in placed) else None,
    )


def see_current_room(table: Table, viewer: Viewer) -> SeenRoom | None:
    room = table.load(in_play).here
    if not room or not (room.revealed or viewer.is_gm):
        return None
    foe = table.load(load_cast).find(room.foe_id)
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


def map_of(dungeon: Dungeon, rooms: Sequence[Room]) -> Map:
    placed = (MapRoom(room.pk, room.key, load(Shape, room.shape)) for room in rooms if room.shape)
    return Map(tuple(placed), load(Features, dungeon.features))


def players_sight(dungeon: Dungeon, rooms: Sequence[Room]) -> sight.Sight:
    revealed = frozenset(room.pk for room in rooms if room.revealed)
    uncovered = sight.Uncovered(revealed, load(Cells, dungeon.shown), load(Cells, dungeon.veiled))
    return sight.so_far(map_of(dungeon, rooms), uncovered)


def map_version(dungeon: Dungeon, rooms: Sequence[Room]) -> int:
    """Changes when the GM's map does, without the work of drawing it."""
    state = [(room.pk, room.revealed, room.current, room.cleared) for room in rooms if room.shape]
    return zlib.crc32(repr((dungeon.drawn, dungeon.shown, dungeon.veiled, state)).encode())


def players_version(dungeon: Dungeon, rooms: Sequence[Room]) -> int:
    """Changes when the players' map does, and never with what they cannot see."""
    placed = [(r.pk, r.key, r.shape, r.revealed, r.current) for r in rooms if r.shape]
    stored = dungeon.title, dungeon.picture_id, dungeon.features, dungeon.shown, dungeon.veiled
    return _checksum_of_drawing(json.dumps([*stored, placed]))


@lru_cache(maxsize=64)  # every roll asks, and the answer hangs on the argument alone
def _checksum_of_drawing(stored: str) -> int:
    title, picture, features, shown, veiled, placed = json.loads(stored)
    rooms = [
        Room(pk=pk, key=key, shape=shape, revealed=revealed, current=current)
        for pk, key, shape, revealed, current in placed
    ]
    seen = players_sight(Dungeon(features=features, shown=shown, veiled=veiled), rooms)
    svg = draw(seen, title, here=next((room.pk for room in rooms if room.current), None))
    pixels = picture and seen.cells and (picture, box_of(seen.cells))
    return zlib.crc32(repr((svg, pixels)).encode())


def map_url(table: Table, viewer: Viewer) -> str:
    """Of the dungeon in play, if this viewer has anything of it to see."""
    place = table.load(in_play)
    version = place.map_version if viewer.is_gm else place.players_version
    if not place.dungeon or version is None:
        return ""
    return f"{viewer.url('map', place.dungeon.pk)}?v={version}"
