"""Rooms as one viewer may know them."""

from dataclasses import dataclass

from campaigns.screens import Table
from campaigns.viewers import Viewer
from characters.cast import Seen, load_cast
from dungeons.models import Room
from dungeons.rooms import current_room


@dataclass(frozen=True, slots=True)
class SeenRoom:
    pk: int
    key: str
    name: str
    dungeon: str
    own_rating: int | None
    rating: int | None
    revealed: bool
    current: bool
    notes: str | None
    foe: Seen | None


def see_room(table: Table, viewer: Viewer, room: Room | None) -> SeenRoom | None:
    if not room or not (room.revealed or viewer.is_gm):
        return None
    return SeenRoom(
        pk=room.pk,
        key=room.key,
        name=room.name,
        dungeon=room.dungeon.title,
        own_rating=room.rating,
        rating=room.cliche.rating if room.cliche else None,
        revealed=room.revealed,
        current=room.current,
        notes=viewer.secret(room.notes),
        foe=table.load(load_cast).find(room.foe_id) if room.current else None,
    )


def see_current_room(table: Table, viewer: Viewer) -> SeenRoom | None:
    return see_room(table, viewer, table.load(current_room))
