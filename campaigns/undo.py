"""Taking back an entry's changes, without touching what anyone has done since."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import IntegrityError, models, transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns import log
from campaigns.actions import Action
from campaigns.changes import Change, Part
from campaigns.models import Campaign, Entry
from campaigns.replies import Conflict
from campaigns.viewers import Viewer
from rulebook.refusal import Refusal

_SEARCHED = 500  # later entries, for the one that is in the way
RowKey = tuple[str, int]


def changes_of(entry: Entry, only: Part | None = None) -> list[Change]:
    changes = [Change(*stored) for stored in entry.changes]
    return [change for change in changes if only in (None, change.part)]


def _net(changes: Iterable[Change]) -> dict[RowKey, dict[str, Change]]:
    """By row and field, from the first value to the last."""
    rows: dict[RowKey, dict[str, Change]] = defaultdict(dict)
    for change in changes:
        fields = rows[change.model, change.pk]
        first = fields.get(change.field, change)
        fields[change.field] = first._replace(after=change.after)
    return rows


def _row(act: Action, key: RowKey) -> models.Model:
    model = apps.get_model(key[0])
    # The action saves its own copy of the campaign when it ends.
    row: models.Model = act.campaign if model is Campaign else model._default_manager.get(pk=key[1])
    return row


def _in_the_way(act: Action, entry: Entry, key: RowKey, field: str | None) -> str:
    later = act.campaign.entries.filter(seq__gt=entry.seq, amended="").exclude(kind="undo")
    for other in later.order_by("-seq")[:_SEARCHED]:
        touched = ((c.model, c.pk) == key and field in (None, c.field) for c in changes_of(other))
        if any(touched) and act.viewer.sees(other):
            [line] = log.Batch(act.campaign, [other]).tell(act.viewer)
            what = f"{line.text}: {line.why}" if line.why else line.text
            return _("A later entry is in the way: “%(what)s”") % {"what": what}
    return _("A later change is in the way.")


def _despite(
    act: Action, entry: Entry, row: models.Model, change: Change, anyway: bool | None
) -> int:
    """For a count that has moved on, where taking back the difference alone would put it."""
    is_count = isinstance(row._meta.get_field(change.field), models.PositiveSmallIntegerField)
    blocker = partial(_in_the_way, act, entry, (change.model, change.pk), change.field)
    if anyway is None or not is_count:
        raise Refusal(blocker())
    number = max(getattr(row, change.field) + change.before - change.after, 0)
    if full := getattr(row, "FULL_OF", {}).get(change.field):
        number = min(number, getattr(row, full))
    if not anyway:
        offer = _("Undo anyway, and set %(whose)s to %(number)s")
        raise Conflict(
            blocker(), offer=offer % {"whose": getattr(row, "name", ""), "number": number}
        )
    return int(number)


def take_back(
    act: Action, entry: Entry, only: Part | None = None, *, anyway: bool | None = None
) -> None:
    """With `anyway` False, a number that has moved on is offered; with True it is set."""
    restored = []
    for key, fields in _net(changes_of(entry, only)).items():
        row, values = _row(act, key), {}
        for field, change in fields.items():
            if getattr(row, field) == change.after:
                values[field] = change.before
            elif change.part != Part.ASIDE and change.before != change.after:
                values[field] = _despite(act, entry, row, change, anyway)
        aside = {f: values.pop(f) for f in list(values) if fields[f].part == Part.ASIDE}
        try:
            with transaction.atomic():
                act.set(row, **values)
        except IntegrityError:
            raise Refusal(_in_the_way(act, entry, key, None)) from None
        act.set(row, Part.ASIDE, **aside)
        restored += [key] if values else []
    # Only now, since whether one row makes sense can hang on another.
    for key in restored:
        try:
            _row(act, key).clean()
        except ValidationError as error:
            raise Refusal(f"{_in_the_way(act, entry, key, None)} {error.messages[0]}") from None


def refuse_if_amended(entry: Entry) -> None:
    if entry.amended:
        raise Refusal(
            _("That entry has already been %(amended)s."), amended=entry.get_amended_display()
        )


def standing_entry(viewer: Viewer, seq: int, *kinds: str) -> Entry:
    entry = get_object_or_404(viewer.entries(), seq=seq, kind__in=kinds)
    refuse_if_amended(entry)
    return entry


def undo(act: Action, entry: Entry, *, anyway: bool | None) -> None:
    """Undoing an undo restores what it undid."""
    refuse_if_amended(entry)
    if entry.reworded:
        raise Refusal(_in_the_way(act, entry, (entry._meta.label_lower, entry.pk), "reworded"))
    take_back(act, entry, anyway=anyway)
    act.set(entry, amended=Entry.Amended.UNDONE)
    chained = entry.kind == "undo"
    act.log(
        "undo",
        secret=entry.secret,
        entry=entry.payload["entry"] if chained else entry.pk,
        restores=chained and not entry.payload["restores"],
    )
