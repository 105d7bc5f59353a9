"""The page of what has been removed."""

from django.utils.translation import gettext as _

from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from journal.queries.removed import days_left, recently_removed, removable_in

_SHOWN = 200  # of each kind


def removed_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    groups = tuple(
        (kind, title, tuple((row.pk, str(row), days_left(row)) for row in recent))
        for kind, (title, rows) in removable_in(snapshot.campaign).items()
        if (recent := recently_removed(rows)[:_SHOWN])
    )
    return {
        "template": "journal/removed.html",
        "title": _("Removed"),
        "removed": panel("journal/removed.html#removed", viewer, groups=groups),
    }
