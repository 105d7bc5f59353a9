"""Laying a key over rooms that are already there. What the key leaves out is left alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from formats.room_keys.key import KeyedRoom, check_notes, check_room_count, next_key
from formats.room_keys.plain_names import is_unnamed
from rulebook.refusal import Refusal, gettext_noop


@dataclass(frozen=True, slots=True)
class RoomMatch:
    room: KeyedRoom  # as it will be
    old: KeyedRoom | None = None

    @property
    def changes(self) -> dict[str, Any]:
        now = {field: getattr(self.room, field) for field in ("name", "rating", "notes")}
        return {field: to for field, to in now.items() if getattr(self.old, field, None) != to}


def with_keys(
    rooms: Sequence[KeyedRoom], taken: Sequence[str], warnings: list[Refusal]
) -> list[KeyedRoom]:
    """Each with a key of its own. Those that had none are numbered on from the highest."""
    keys = {*taken, *(room.key for room in rooms)}
    used, keyed = set(), []
    for room in rooms:
        if not room.key or room.key in used:
            keys.add(new := next_key(keys))
            if room.key:
                words = gettext_noop("The key %(key)s is used twice, so “%(name)s” is now %(new)s.")
                warnings.append(Refusal(words, key=room.key, name=room.name, new=new))
            room = replace(room, key=new)
        used.add(room.key)
        keyed.append(room)
    return keyed


def _loosely(key: str) -> str:
    return key.casefold().lstrip("0")


def match_rooms(
    new: Sequence[KeyedRoom], old: Sequence[KeyedRoom], keep_notes: bool
) -> list[RoomMatch]:
    """`9B` finds `9b`, and `01` finds `1`, unless another room has that very key."""
    named = {room.key for room in new}
    exact = {room.key: room for room in old}
    loose = {_loosely(room.key): room for room in old if room.key not in named}
    matches = []
    for room in new:
        was = exact.get(room.key) or loose.pop(_loosely(room.key), None)
        if was:
            lines = room.lines or was.lines
            if keep_notes:
                had = set(was.lines)
                lines = was.lines + [line for line in room.lines if line not in had]
            name = was.name if is_unnamed(room.name) else room.name
            room = KeyedRoom(was.key, name, room.rating or was.rating, lines)
            check_notes(name, room.notes)
        matches.append(RoomMatch(room, was))
    check_room_count(len(old) + sum(not found.old for found in matches))
    return matches
