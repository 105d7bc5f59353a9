"""A room that the GM makes up during play."""

from django.utils.translation import gettext as _

from campaigns.actions import Action
from dungeons import rooms
from dungeons.maps.generator import RoomRole
from dungeons.revisions import revising
from formats.room_keys.key import Key, KeyedRoom


def add_in_play(act: Action, keyed: KeyedRoom, *, hidden: bool) -> None:
    """The party enters it. A hidden one only joins the key, as if it were typed in the editor."""
    dungeon = rooms.dungeon_in_play(act.campaign) or rooms.make_dungeon(act, Key())
    if not hidden:
        rooms.enter(act, *rooms.add_rooms(act, dungeon, [keyed]))
        return
    with revising(act, dungeon):
        [room] = rooms.add_rooms(act, dungeon, [keyed])
        act.set(room, role=RoomRole.SECRET.value)  # which keeps it off the players' page
    act.reply["notice"] = _("%(name)s is room %(key)s, hidden until you tap it.") % {
        "name": room.name,
        "key": room.key,
    }
