"""The one way to change a campaign: lock it, change rows, append to the log, wake the screens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

from django.db import models, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import access, limits, quick, replies, signals
from campaigns.changes import Change, Part
from campaigns.live import wakeups
from campaigns.models import Campaign, Entry, Removable, new_stamp
from campaigns.viewers import GM, Role, Viewer
from rulebook.refusal import Refusal

Row = TypeVar("Row", bound=models.Model)
View = Callable[..., HttpResponse]


class Action:
    def __init__(self, campaign: Campaign, viewer: Viewer) -> None:
        self.campaign = campaign
        self.viewer = viewer
        self.reply: replies.Reply = {}
        self._changes: list[Change] = []

    def set(self, row: models.Model, part: Part = Part.COST, /, **values: Any) -> None:
        """Saves the values, and notes what they were for the next entry."""
        changed = [field for field, value in values.items() if getattr(row, field) != value]
        names = [getattr(row, f) for f in changed if f == getattr(row, "LINKED_BY", None)]
        for field in changed:
            self._note(row, field, getattr(row, field), values[field], part)
            setattr(row, field, values[field])
        if "gone" in changed and isinstance(row, Removable):
            if row.past_saving:
                raise Refusal(_("That was removed too long ago to be brought back."))
            row.gone_since = timezone.now() if row.gone else None
            changed.append("gone_since")
        quick.update(row, *changed)
        if any(field in getattr(row, "SHOWN_IN_LOG", ()) for field in changed):
            self.reword_log()
        for old in names:
            signals.renamed.send(type(row), act=self, row=row, old=old)

    def set_unlogged(self, row: models.Model, /, **values: Any) -> None:
        """For free text and settings, which stay out of the log and so cannot be undone."""
        noted = len(self._changes)
        self.set(row, **values)
        del self._changes[noted:]

    def reword_log(self) -> None:
        self.campaign.edition += 1

    def add(self, row: Row) -> Row:
        """Undoing it makes the row `gone`, so a new one is a change like any other."""
        row.save()
        self._note(row, "gone", True, False, Part.COST)
        return row

    def log(self, kind: str, *, secret: bool = False, **payload: Any) -> Entry:
        """Appends an entry that carries every change since the last."""
        self.campaign.last_seq += 1
        entry = Entry(
            campaign_id=self.campaign.pk,
            seq=self.campaign.last_seq,
            session_id=self.campaign.session_id,
            seat_id=self.viewer.seat_id,
            kind=kind,
            secret=secret,
            payload=payload,
            changes=self.take_changes(),
        )
        return quick.insert(entry)

    def take_changes(self) -> list[Change]:
        """What has changed so far, which the next entry then does not carry."""
        changes, self._changes = self._changes, []
        return changes

    def go_to(self, name: str, *args: object) -> None:
        self.reply["goto"] = self.viewer.url(name, *args)

    def _note(self, row: models.Model, field: str, before: Any, after: Any, part: Part) -> None:
        self._changes.append(Change(row._meta.label_lower, row.pk, field, before, after, part))


@quick.prepared
def _locked(pk: int) -> models.QuerySet[Campaign]:
    return Campaign.with_removed.select_for_update().filter(pk=pk)


@contextmanager
def acting(viewer: Viewer) -> Iterator[Action]:
    with transaction.atomic():
        [campaign] = _locked(viewer.campaign_id)
        yield Action(campaign, viewer)
        campaign.last_used, campaign.stamp = timezone.now(), new_stamp()
        quick.update(campaign, "last_seq", "last_used", "edition", "stamp")
        wakeups.announce(campaign.pk)


def as_gm(campaign: Campaign) -> Viewer:
    """For changes that come from no screen, such as the demo's."""
    return Viewer(GM, campaign.pk)


def action(*roles: Role, form: type[Form] | None = None) -> Callable[[Callable[..., None]], View]:
    """Makes a view of `change(act, [form,] **url_parts)`: access, form, action, reply."""

    def decorate(change: Callable[..., None]) -> View:
        @require_POST
        @wraps(change)
        def view(request: HttpRequest, door: str, **parts: Any) -> HttpResponse:
            viewer = access.admit(request, door, roles)
            if viewer.seat_id:
                limits.ACTIONS_FROM_A_SEAT.count(viewer)
            # Before the lock, so that a long paste keeps nobody waiting.
            filled = [replies.valid(form(request.POST, request.FILES))] if form else []
            with acting(viewer) as act:

                def do() -> replies.Reply:
                    change(act, *filled, **parts)
                    return act.reply

                reply = replies.once(request, f"{viewer.door}/{viewer.seat_id}", do)
            return replies.respond(request, reply, viewer.url("play"))

        return view

    return decorate
