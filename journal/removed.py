"""What has been removed from a campaign, and bringing it back."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.actions import Action, action
from campaigns.models import KEPT_FOR, Campaign, Note, Removable
from campaigns.panels import panel
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from characters import presence
from characters.models import Character
from dungeons import rooms
from journal.notes import bring_back_note

Kind = Character.Kind
_SHOWN = 200  # of each kind


def recently_removed(rows: QuerySet[Any]) -> QuerySet[Any]:
    recent = rows.filter(gone=True, erased=False, gone_since__gt=timezone.now() - KEPT_FOR)
    return recent.order_by("-gone_since")


def days_left(row: Removable) -> int:
    return (row.kept_until - timezone.now()).days + 1


def _shelves(campaign: Campaign) -> dict[str, tuple[str, QuerySet[Any]]]:
    characters = campaign.characters.all()
    return {
        "hero": (_("Heroes and sidekicks"), characters.filter(kind__in=[Kind.HERO, Kind.SIDEKICK])),
        "dungeon": (_("Dungeons"), campaign.dungeons.all()),
        "note": (_("Notes"), campaign.notes.all()),
        "stock": (_("Foes kept for later"), characters.filter(kind=Kind.STOCK)),
        "foe": (_("Foes from the table"), characters.filter(kind__in=[Kind.FOE, Kind.OBSTACLE])),
    }


@screen(GM)
def removed(table: Table, viewer: Viewer) -> dict[str, Any]:
    shelves = tuple(
        (kind, title, tuple((row.pk, str(row), days_left(row)) for row in recent))
        for kind, (title, rows) in _shelves(table.campaign).items()
        if (recent := recently_removed(rows)[:_SHOWN])
    )
    return {
        "template": "journal/removed.html",
        "title": _("Removed"),
        "shelves": panel("journal/removed.html#shelves", viewer, shelves=shelves),
    }


@action(GM)
def bring_back(act: Action, kind: str, pk: int) -> None:
    if kind not in (shelves := _shelves(act.campaign)):
        raise Http404
    row = get_object_or_404(shelves[kind][1], pk=pk)
    name = str(row)
    if row.gone and isinstance(row, Character):
        presence.bring_back(act, row)
    elif row.gone and isinstance(row, Note):
        bring_back_note(act, row)
    elif row.gone:
        rooms.count_with_space(act.campaign)
        act.set_unlogged(row, gone=False)
    notice = (
        _("%(name)s is back.")
        if str(row) == name
        else _("%(name)s is back as “%(now)s”, since the name has been taken.")
    )
    act.reply["notice"] = notice % {"name": name, "now": row}
