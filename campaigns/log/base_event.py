"""What every event shares. An entry stores one, as its `kind` and its `payload`."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, TypeVar, dataclass_transform

from django.db import models

from campaigns.models import Entry
from campaigns.serialization import load, with_new_ids

E = TypeVar("E", bound="Event")
_BY_KIND: dict[str, type["Event"]] = {}


@dataclass_transform(frozen_default=True)
class Event:
    """Each subclass is a frozen dataclass. Its `kind` and its fields' names are stored for good."""

    kind: ClassVar[str]
    own_undo: ClassVar[bool] = False  # whether a player may undo their own

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        if "kind" in vars(cls):
            _BY_KIND[cls.kind] = cls

    @classmethod
    def of(cls: type[E], entry: Entry) -> E:
        event = load(_BY_KIND[entry.kind], entry.payload)
        if not isinstance(event, cls):
            raise TypeError(f"An entry of the kind {entry.kind} holds no {cls.__name__}")
        return event


class Revealable(Event):
    """May be made in secret, and later told to everyone by a copy."""

    _: KW_ONLY
    replaces: int = 0  # the log's number of the entry that this one takes over from
    revealed: bool = False  # that entry is the same thing, in secret


def event_class(kind: str) -> type[Event] | None:
    return _BY_KIND.get(kind)


def kinds(*classes: type[Event]) -> tuple[str, ...]:
    """Those of these classes and of all their subclasses."""
    return tuple(kind for kind, one in _BY_KIND.items() if issubclass(one, classes))


def mentions(*entries: Entry) -> defaultdict[type[models.Model], set[int]]:
    """The ids in their events, by model."""
    found = defaultdict[type[models.Model], set[int]](set)

    def note(model: type[models.Model], pk: int) -> int:
        found[model].add(pk)
        return pk

    for entry in entries:
        with suppress(AttributeError, TypeError):  # a damaged entry is reported when it is read
            with_new_ids(event_class(entry.kind), entry.payload, note)
    return found
