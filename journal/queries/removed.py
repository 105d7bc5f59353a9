"""What has been removed from a campaign, and can still be brought back."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import KEPT_FOR, Campaign, Removable
from characters.models import Kind


def recently_removed(rows: QuerySet[Any]) -> QuerySet[Any]:
    recent = rows.filter(gone=True, erased=False, gone_since__gt=timezone.now() - KEPT_FOR)
    return recent.order_by("-gone_since")


def days_left(row: Removable) -> int:
    return (row.kept_until - timezone.now()).days + 1


def removable_in(campaign: Campaign) -> dict[str, tuple[str, QuerySet[Any]]]:
    characters = campaign.characters.all()
    return {
        "hero": (_("Heroes and sidekicks"), characters.filter(kind__in=[Kind.HERO, Kind.SIDEKICK])),
        "dungeon": (_("Dungeons"), campaign.dungeons.all()),
        "note": (_("Notes"), campaign.notes.all()),
        "stock": (_("Foes kept for later"), characters.filter(kind=Kind.STOCK)),
        "foe": (_("Foes from the table"), characters.filter(kind__in=[Kind.FOE, Kind.OBSTACLE])),
    }
