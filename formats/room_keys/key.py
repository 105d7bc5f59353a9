"""A dungeon's key as plain values, and its limits, whichever way it comes in."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count

from rulebook.cliches import Rated
from rulebook.refusal import Refusal, gettext_noop

MAX_ROOMS = 300
MAX_NOTES = 10_000
MAX_HOOK = 1000
MAX_KEY = 8


@dataclass
class KeyedRoom:
    key: str  # empty where the text gives none
    name: str
    rating: int | None = None
    lines: list[str] = field(default_factory=list)
    start: int = field(default=0, compare=False)  # the line of a paste on which it begins

    @property
    def notes(self) -> str:
        return "\n".join(self.lines)


@dataclass
class Key:
    title: str = ""
    cliche: Rated | None = None
    lines: list[str] = field(default_factory=list)
    rooms: list[KeyedRoom] = field(default_factory=list)
    hook: str = ""
    wandering: list[str] = field(default_factory=list)
    warnings: list[Refusal] = field(default_factory=list)

    @property
    def notes(self) -> str:
        return "\n".join(self.lines)


def next_key(taken: Collection[str]) -> str:
    """On from the highest number, or the first free one where that would be too long."""
    after = str(max((int(key) for key in taken if key.isdecimal()), default=0) + 1)
    free = (key for number in count(1) if (key := str(number)) not in taken)
    return after if len(after) <= MAX_KEY else next(free)


def check_room_count(rooms: int) -> None:
    if rooms > MAX_ROOMS:
        raise Refusal(
            gettext_noop("A dungeon holds at most %(most)s rooms, and this makes %(count)s."),
            most=MAX_ROOMS,
            count=rooms,
        )


def check_notes(name: str, notes: str) -> None:
    if len(notes) > MAX_NOTES:
        raise Refusal(
            gettext_noop("The notes under “%(name)s” run past %(most)s characters."),
            name=name,
            most=MAX_NOTES,
        )
