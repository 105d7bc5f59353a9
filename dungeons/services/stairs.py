"""Stairs from a room of one dungeon to a room of another."""

from django.utils.translation import gettext as _

from campaigns.services.actions import Action
from dungeons.queries.dungeons import find_room, rooms_of
from dungeons.services.editor import revising
from rulebook.refusal import Refusal


def set_stairs(act: Action, pk: int, to: int | None, both_ways: bool) -> None:
    """With no room to go `to`, they are taken away. The far room's own stairs are never lost."""
    room, beyond = find_room(act.campaign, pk), find_room(act.campaign, to) if to else None
    if beyond and beyond.dungeon_id == room.dungeon_id:
        raise Refusal(_("Choose a room in another dungeon."))
    standing = rooms_of(act.campaign)
    with revising(act, room.dungeon):
        if room.stairs_to_id != to or not both_ways:
            for former in standing.filter(pk=room.stairs_to_id or 0, stairs_to=room):
                act.set(former, stairs_to_id=None)
        act.set(room, stairs_to_id=to)
        if not (beyond and both_ways):
            return
        if standing.filter(pk=beyond.stairs_to_id or 0).exclude(pk=pk).exists():
            act.notify(_("%s has stairs of its own, so these go one way.") % beyond.name)
        else:
            act.set(beyond, stairs_to_id=pk)
