"""The dungeon readers of `formats`, told which rooms are secret so that those are keyed last."""

from functools import partial

from dungeons.maps.sight import without_secrets
from formats import dungeons
from formats.adventures import summary as adventures
from formats.map_shapes import Map


def _open_rooms(plan: Map) -> frozenset[int]:
    return without_secrets(plan).rooms


open_dungeon = partial(dungeons.open_dungeon, open_rooms=_open_rooms)
read_dungeon = partial(dungeons.read_dungeon, open_rooms=_open_rooms)
summary = partial(adventures.summary, open_rooms=_open_rooms)
