"""Pointing at the map of the dungeon in play."""

import time

from django.utils.translation import gettext as _

from campaigns.queries.seats import seats_at
from campaigns.serialization import dump
from campaigns.services.actions import Action
from dungeons.maps.drawing import players_frame
from dungeons.queries.dungeons import dungeon_in_play, rooms_in
from dungeons.queries.maps import Pointer, players_sight
from rulebook.refusal import Refusal


def point(act: Action, x: float, y: float) -> None:
    """In cells of the map that they are looking at. The players' starts at what they can see."""
    is_gm = act.viewer.is_gm
    dungeon = dungeon_in_play(act.campaign, for_players=not is_gm)
    seen = dungeon and players_sight(dungeon, rooms_in(dungeon))
    if not (dungeon and seen and seen.cells):
        raise Refusal(_("The players have no map to look at yet."))
    left, top, width, height = players_frame(seen, pictured=bool(dungeon.picture_id))
    if is_gm:
        x, y = x - left, y - top
    if not (0 <= x <= width and 0 <= y <= height):
        raise Refusal(_("The players’ map does not reach that far."))
    names = (seat.name for seat in seats_at(act.campaign.pk) if seat.pk == act.viewer.seat_id)
    pointer = Pointer(time.time(), next(names, ""), (x + left, y + top), (x, y))
    act.set_unlogged(dungeon, pointer=dump(pointer))
