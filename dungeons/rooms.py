"""Adding rooms, and moving the party between them."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from campaigns import quick
from campaigns.actions import Action
from campaigns.changes import Part
from campaigns.models import Campaign
from characters.making import make_foe
from characters.models import Character
from characters.sheets import set_number
from dungeons.models import Dungeon, Room
from formats.room_keys.key import Key, KeyedRoom, check_notes, check_room_count, next_key
from rulebook.refusal import Refusal

MAX_DUNGEONS = 200


def rooms_of(campaign: Campaign) -> QuerySet[Room]:
    rooms = Room.objects.filter(dungeon__campaign=campaign, dungeon__gone=False, gone=False)
    return rooms.select_related("dungeon")


def current_room(campaign: Campaign) -> Room | None:
    return rooms_of(campaign).filter(current=True).first()


@quick.prepared
def _latest(campaign_id: int) -> QuerySet[Dungeon]:
    dungeons = Dungeon.objects.filter(campaign=campaign_id, gone=False)
    seen = Exists(Room.objects.filter(dungeon=OuterRef("pk"), revealed=True, gone=False))
    return dungeons.order_by("-entered", seen.desc(), "-pk")[:1]


def dungeon_in_play(campaign: Campaign) -> Dungeon | None:
    """The one that the party was last in, or else has seen some of, or else the newest."""
    return quick.first(_latest(campaign.pk))


def count_with_space(campaign: Campaign) -> int:
    """How many dungeons it has, refusing if that leaves no space for another."""
    count = campaign.dungeons.filter(gone=False).count()
    if count >= MAX_DUNGEONS:
        raise Refusal(_("A campaign holds at most %(most)s dungeons."), most=MAX_DUNGEONS)
    return count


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


def head_changes(dungeon: Dungeon, key: Key) -> dict[str, Any]:
    """What a key's other lines do to a dungeon. They fill its gaps, or else join its notes."""
    untitled = dungeon.title.rstrip("0123456789") == _("Dungeon %(number)s") % {"number": ""}
    had_cliche = f"{dungeon.cliche} ({dungeon.rating})" if dungeon.cliche or dungeon.rating else ""
    table = "\n".join(key.wandering)
    changes: dict[str, Any] = {}
    spare = []
    for given, had, fields in (
        (key.title, "" if untitled else dungeon.title, {"title": key.title}),
        (key.hook, dungeon.hook, {"hook": key.hook}),
        (table, dungeon.wandering, {"wandering": table}),
        (
            str(key.cliche or ""),
            had_cliche,
            {"cliche": key.cliche.name, "rating": key.cliche.rating} if key.cliche else {},
        ),
    ):
        if given and not had:
            changes |= fields
        elif given != had:
            spare += given.splitlines()
    noted = set(dungeon.notes.splitlines())
    if new := [line for line in spare + key.lines if line not in noted]:
        changes["notes"] = "\n".join([dungeon.notes, *new]).strip()
        check_notes(dungeon.title, changes["notes"])
    return changes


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


def enter(act: Action, room: Room) -> None:
    if room.current:
        return
    if before := current_room(act.campaign):
        leave(act, before)
    act.set(room, current=True, revealed=True)
    act.set(room.dungeon, Part.ASIDE, entered=act.campaign.last_seq + 1)
    match_foe(act, room)
    act.log(
        "entered", room=room.pk, name=room.name, rating=room.cliche.rating if room.cliche else None
    )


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
        act.set(room, foe_id=make_foe(act, Character.Kind.ROOM, room.name, rated).pk)
