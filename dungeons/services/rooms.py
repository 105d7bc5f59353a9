"""Adding rooms, and moving the party between them."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.models.changes import ChangePart
from campaigns.services.actions import Action
from characters.models import Kind
from characters.services.creation import make_foe
from characters.services.sheets import set_number
from dungeons import events
from dungeons.models import Dungeon, Room
from dungeons.queries.dungeons import count_with_space, current_room
from formats.room_keys.key import Key, KeyedRoom, check_room_count, next_key
from rulebook.refusal import Refusal


def make_dungeon(act: Action, key: Key) -> Dungeon:
    count = count_with_space(act.campaign)
    cliche = key.cliche.name if key.cliche else ""
    dungeon = act.campaign.dungeons.create(
        title=key.title or cliche or _("Dungeon %(number)s") % {"number": count + 1},
        cliche=cliche,
        rating=key.cliche.rating if key.cliche else None,
        notes=key.notes,
        hook=key.hook,
        wandering="\n".join(key.wandering),
    )
    add_rooms(act, dungeon, key.rooms)
    return dungeon


def add_rooms(act: Action, dungeon: Dungeon, keyed: Sequence[KeyedRoom]) -> list[Room]:
    taken = list(dungeon.rooms.filter(gone=False).values_list("key", flat=True))
    check_room_count(len(taken) + len(keyed))
    rooms = []
    for room in keyed:
        if room.key in taken:
            raise Refusal(
                _("“%(name)s” has the key %(key)s, which another room has. Give it its own."),
                name=room.name,
                key=room.key,
            )
        key = room.key or next_key(taken)
        taken.append(key)
        name = room.name or _("Room %(key)s") % {"key": key}
        rooms.append(
            Room(dungeon=dungeon, key=key, name=name, rating=room.rating, notes=room.notes)
        )
    return [act.add(room) for room in rooms]


def leave(act: Action, room: Room) -> None:
    act.set(room, current=False)
    if room.foe:
        act.set(room.foe, arrived=None)


def show_if_chosen(act: Action, dungeon: Dungeon) -> None:
    """Tonight's adventure takes the players' screens once some of it is revealed."""
    act.set_unlogged(dungeon, entered=max(dungeon.entered, dungeon.chosen))


def enter(act: Action, room: Room) -> None:
    if before := current_room(act.campaign):
        leave(act, before)
    act.set(room, current=True, revealed=True)
    act.set(room.dungeon, ChangePart.ASIDE, entered=act.campaign.last_seq + 1)
    match_foe(act, room)
    act.log(events.RoomEntered(room.pk, room.name, room.cliche.rating if room.cliche else None))


def match_foe(act: Action, room: Room) -> None:
    """Keeps the foe through which a room fights in step with the room's Cliché."""
    rated, foe = room.cliche, room.foe
    if foe and rated:
        cliche = foe.cliches.get()
        act.set_unlogged(foe, name=room.name)
        act.set_unlogged(cliche, name=rated.name)
        if cliche.rating != rated.rating:
            set_number(act, cliche, "rating", rated.rating)
    if not room.current:
        return
    if foe:
        arrived = act.campaign.last_seq if foe.arrived is None else foe.arrived
        act.set(foe, arrived=arrived if rated else None)
    elif rated:
        act.set(room, foe_id=make_foe(act, Kind.ROOM, room.name, rated).pk)
