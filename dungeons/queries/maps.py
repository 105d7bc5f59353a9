"""A dungeon's map, how much of it the players know, and when either has changed."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache

from campaigns.serialization import load
from dungeons.maps import sight
from dungeons.maps.drawing import draw
from dungeons.models import Dungeon, Room
from formats.map_shapes import Cells, Features, Map, MapRoom, Shape, box_of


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


def players_version(dungeon: Dungeon, rooms: Sequence[Room]) -> int:
    """Changes when the players' map does, and never with what they cannot see."""
    placed = [(r.pk, r.key, r.shape, r.revealed, r.current) for r in rooms if r.shape]
    stored = dungeon.title, dungeon.picture_id, dungeon.features, dungeon.shown, dungeon.veiled
    return _checksum_of_drawing(json.dumps([*stored, placed]))
