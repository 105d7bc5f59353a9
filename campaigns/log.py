"""Turning stored entries, which hold ids and codes, into words for one viewer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.db import models
from django.utils.translation import gettext as _

from campaigns.models import Entry, Seat
from campaigns.viewers import Viewer

PAGE = 30
Row = TypeVar("Row", bound=models.Model)


@dataclass(frozen=True, slots=True)
class ShownDie:
    face: int
    sides: int = 6
    kind: str = ""
    mark: str = ""  # "decided", "idle", or nothing for a die that was looked at


@dataclass(frozen=True, slots=True)
class Throw:
    """One side's dice."""

    who: str
    dice: tuple[ShownDie, ...]
    cliche: str = ""
    colour: str = ""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    why: str = ""
    throws: tuple[Throw, ...] = ()
    buttons: tuple[Button, ...] = ()
    seq: int = 0
    kind: str = ""


class Reading:
    """A batch of entries being read to one viewer, with one query for each model they mention.

    A payload mentions a row by keeping its id under the model's name, at any depth.
    """

    def __init__(self, viewer: Viewer, entries: Sequence[Entry]) -> None:
        self.viewer = viewer
        self._mentions = [[entry.payload, {"seat": entry.seat_id}] for entry in entries]
        self._rows: dict[type[models.Model], dict[int, Any]] = {}

    def row(self, model: type[Row], pk: int) -> Row:
        if model not in self._rows:
            ids = set(_values_under(str(model._meta.model_name), self._mentions))
            self._rows[model] = model._default_manager.in_bulk(ids)
        found: Row = self._rows[model][pk]
        return found

    def author(self, entry: Entry) -> str:
        return self.row(Seat, entry.seat_id).name if entry.seat_id else _("GM")


def _values_under(key: str, data: Any) -> Iterator[int]:
    if isinstance(data, dict):
        if isinstance(data.get(key), int):
            yield data[key]
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _values_under(key, part)


Teller = Callable[[Entry, Reading], Line]
_tellers: dict[str, Teller] = {}


def tells(kind: str) -> Callable[[Teller], Teller]:
    def register(teller: Teller) -> Teller:
        _tellers[kind] = teller
        return teller

    return register


def tell(viewer: Viewer, entries: Sequence[Entry]) -> list[Line]:
    reading = Reading(viewer, entries)
    return [
        replace(_tellers[entry.kind](entry, reading), seq=entry.seq, kind=entry.kind)
        for entry in entries
    ]


def page(viewer: Viewer, before: int, size: int = PAGE) -> tuple[list[Line], bool]:
    """The last lines before a number, oldest first, and whether there are earlier ones."""
    entries = list(viewer.entries().filter(seq__lt=before).order_by("-seq")[: size + 1])
    return tell(viewer, entries[:size][::-1]), len(entries) > size
