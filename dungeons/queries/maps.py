"""A dungeon's map, how much of it the players know, and when either has changed."""

import zlib
from collections.abc import Sequence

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


def map_version(dungeon: Dungeon, placed: Sequence[Room]) -> int:
    """Changes when the GM's map does, without the work of drawing it."""
    state = [(room.pk, room.revealed, room.current, room.cleared) for room in placed]
    return zlib.crc32(repr((dungeon.drawn, dungeon.shown, dungeon.veiled, state)).encode())


def players_version(dungeon: Dungeon, rooms: Sequence[Room]) -> int:
    """Changes when the players' map does, and never with what they cannot see."""
    seen = players_sight(dungeon, rooms)
    svg = draw(seen, dungeon.title, here=next((room.pk for room in rooms if room.current), None))
    pixels = dungeon.picture_id and seen.cells and (dungeon.picture_id, box_of(seen.cells))
    return zlib.crc32(repr((svg, pixels)).encode())
