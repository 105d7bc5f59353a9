"""Saving a map file or a room key, as a new dungeon or onto one that is there."""

from campaigns.serialization import dump
from campaigns.services.actions import Action
from dungeons.models import Dungeon, Room
from dungeons.queries.imports import DungeonImport
from dungeons.services import rooms
from dungeons.services.revisions import revising


def _make(act: Action, plan: DungeonImport) -> Dungeon:
    dungeon = rooms.make_dungeon(act, plan.key)
    if chart := plan.chart:
        act.set_unlogged(dungeon, features=dump(chart.features))
        placed = list(dungeon.rooms.filter(key__in=chart.shapes))
        for room in placed:
            room.shape = dump(chart.shapes[room.key])
        Room.objects.bulk_update(placed, ["shape"])
    return dungeon


def _lay_over(act: Action, plan: DungeonImport, dungeon: Dungeon) -> Dungeon:
    with revising(act, dungeon):
        act.set(dungeon, **plan.head)
        for found in plan.matches:
            if found.old:
                act.set(plan.rows[found.room.key], **found.changes)
        rooms.add_rooms(act, dungeon, [found.room for found in plan.matches if not found.old])
    return dungeon


def import_dungeon(act: Action, plan: DungeonImport) -> Dungeon:
    return _lay_over(act, plan, plan.onto) if plan.onto else _make(act, plan)
