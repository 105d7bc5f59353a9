"""Turning stored entries, which hold ids and codes, into words for one viewer."""

import logging
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.db import models
from django.utils.translation import gettext as _

from campaigns import quick
from campaigns.models import Campaign, Entry, Seat
from campaigns.viewers import PROJECTOR, Viewer
from formats.cliches import groups_in

logger = logging.getLogger(__name__)

PAGE = 30
LONGEST_PAGE = 300
T = TypeVar("T")
Row = TypeVar("Row", bound=models.Model)


@dataclass(frozen=True, slots=True)
class ShownDie:
    face: int  # 0 for a real die that nobody needed to read
    sides: int = 6
    kind: str = ""
    mark: str = ""  # "decided", "idle", or nothing for a die that was looked at
    gore: bool = False
    chained: bool = False  # the die before it exploded


@dataclass(frozen=True, slots=True)
class Throw:
    """One character's dice."""

    who: str
    dice: tuple[ShownDie, ...]
    cliche: str = ""
    colour: str = ""
    others: bool = False  # one of a team, and not the viewer's own


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    url: str
    opens: bool = False  # a dialog, rather than acting at once
    values: tuple[tuple[str, str], ...] = ()
    until: str = ""  # it goes when a line arrives that `ends` this


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    why: str = ""
    sides: tuple[tuple[Throw, ...], ...] = ()
    aftermath: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # small print, such as "Real dice"
    rule: str = ""  # its place on the rules page
    buttons: tuple[Button, ...] = ()
    ends: tuple[str, ...] = ()
    called: str = ""  # once it is undone, if `text` alone would say too little
    # The rest is filled in from the entry.
    seq: int = 0
    kind: str = ""
    amended: str = ""
    secret: bool = False
    undo: Button | None = None


class Batch:
    """Entries to be read, with one query for each model that they mention, whoever reads them.

    A payload mentions a row by its id, at any depth, under a key that ends in the model's name.
    """

    def __init__(self, campaign: Campaign, entries: Sequence[Entry]) -> None:
        self.campaign = campaign
        self.entries = entries
        told_of: dict[int, Entry] = {}
        self._rows: dict[type[models.Model], dict[int, Any]] = {Entry: told_of}
        self._made: dict[Hashable, Any] = {}
        self._mentions: defaultdict[str, set[int]] = defaultdict(set)
        for entry in entries:
            _gather([entry.payload, {"seat": entry.seat_id}], self._mentions)
        # An entry that is spoken of may itself speak of another.
        while found := quick.by_id(Entry, self._ids("entry") - told_of.keys()):
            told_of |= found
            for entry in found.values():
                _gather([entry.payload, {"seat": entry.seat_id}], self._mentions)

    def _ids(self, model_name: str) -> set[int]:
        found = (ids for key, ids in self._mentions.items() if key.endswith(model_name))
        return set().union(*found)

    def rows(self, model: type[Row]) -> dict[int, Row]:
        if model not in self._rows:
            self._rows[model] = quick.by_id(model, self._ids(str(model._meta.model_name)))
        return self._rows[model]

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """For work that comes out the same for several readers."""
        if key not in self._made:
            self._made[key] = make()
        found: T = self._made[key]
        return found

    def tell(self, viewer: Viewer) -> list[Line]:
        reading = Reading(self, viewer)
        return [reading.line(entry) for entry in self.entries if viewer.sees(entry)]

    def tell_once(self, viewer: Viewer) -> list[Line]:
        """Players who have no part in these entries all read the same, so they share one list."""
        if viewer.seat_id:
            bystanders = self.tell_once(viewer.unseated())
            rows = (row for found in self._rows.values() for row in found.values())
            seats = self._ids("seat") | {getattr(row, "seat_id", None) for row in rows}
            if viewer.seat_id not in seats:
                return bystanders
        return self.once((viewer.role, viewer.seat_id), lambda: self.tell(viewer))


def _gather(data: Any, mentions: defaultdict[str, set[int]]) -> None:
    if isinstance(data, list):
        for part in data:
            _gather(part, mentions)
    elif isinstance(data, dict):
        for key, value in data.items():
            if isinstance(value, int):
                mentions[key].add(value)
            elif key != "dice":
                _gather(value, mentions)


def values_under(ending: str, data: Any) -> set[int]:
    _gather(data, mentions := defaultdict[str, set[int]](set))
    return set().union(*(ids for key, ids in mentions.items() if key.endswith(ending)))


class Reading:
    def __init__(self, batch: Batch, viewer: Viewer) -> None:
        self._batch = batch
        self.viewer = viewer
        self.campaign = batch.campaign
        self.once = batch.once

    def row(self, model: type[Row], pk: int) -> Row:
        return self._batch.rows(model)[pk]

    def author(self, entry: Entry) -> str:
        return self.row(Seat, entry.seat_id).name if entry.seat_id else _("GM")

    def plainly(self, entry: Entry) -> Line:
        try:
            line = _tellers[entry.kind](entry, self)
        except (LookupError, ValueError):
            # The log is on every screen, so one bad entry must not take Undo down with it.
            logger.exception("Could not word entry %s", entry.pk)
            return Line(_("An entry that cannot be shown"))
        if not entry.payload.get("revealed"):
            return line
        # Undoing it makes the roll a secret again, so it is then called nothing more than this.
        revealed = _("A secret roll, revealed")
        return replace(line, notes=(revealed, *line.notes), called=revealed)

    def line(self, entry: Entry) -> Line:
        line = replace(self.plainly(entry), seq=entry.seq, kind=entry.kind, secret=entry.secret)
        if entry.amended:
            return Line(
                line.called or line.text,
                seq=line.seq,
                kind=line.kind,
                amended=entry.get_amended_display(),
            )
        if self.viewer.role is PROJECTOR:
            return replace(line, rule="", buttons=(), ends=())
        rule = line.rule and f"{self.viewer.url('rules')}#{line.rule}"
        label = _("Redo") if entry.kind == "undo" and not entry.payload["restores"] else _("Undo")
        undo = (
            Button(label, self.viewer.url("undo", entry.seq))
            if may_undo(self.viewer, entry)
            else None
        )
        return replace(line, rule=rule, undo=undo)


def foe_buttons(viewer: Viewer, text: str) -> tuple[Button, ...]:
    """For the GM, one for each `Name (3)` in a table's result."""
    groups = groups_in(text)[:4] if viewer.is_gm else []
    typed = [f"{count} x {foe}" if count > 1 else str(foe) for count, foe in groups]
    return tuple(
        Button(_("Add %s") % foe, viewer.url("add"), values=(("text", foe),)) for foe in typed
    )


def reveal_button(entry: Entry, viewer: Viewer) -> tuple[Button, ...]:
    return (Button(_("Reveal"), viewer.url("reveal", entry.seq)),) if entry.secret else ()


Teller = Callable[[Entry, Reading], Line]
_tellers: dict[str, Teller] = {}
_own_undo: set[str] = set()


def tells(kind: str, *, own_undo: bool = False) -> Callable[[Teller], Teller]:
    """Registers the wording of a kind of entry, and whether a player may undo their own."""

    def register(teller: Teller) -> Teller:
        _tellers[kind] = teller
        if own_undo:
            _own_undo.add(kind)
        return teller

    return register


def may_undo(viewer: Viewer, entry: Entry) -> bool:
    return viewer.is_gm or (entry.kind in _own_undo and viewer.speaks_for(entry.seat_id))


def page(
    campaign: Campaign, viewer: Viewer, before: int, size: int = PAGE
) -> tuple[list[Line], bool]:
    """The last lines before a number, oldest first, and whether there are earlier ones."""
    entries = list(viewer.entries().filter(seq__lt=before).order_by("-seq")[: size + 1])
    return Batch(campaign, entries[:size][::-1]).tell(viewer), len(entries) > size


@quick.prepared
def _between(campaign_id: int, after: int, until: int) -> models.QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=campaign_id, seq__gt=after, seq__lte=until)
    return entries.defer("changes", "created").order_by("seq")


def between(campaign: Campaign, after: int, until: int) -> Batch:
    return Batch(campaign, _between(campaign.pk, after, until) if after < until else [])
