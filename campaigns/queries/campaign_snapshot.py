"""A campaign as it stands, for drawing screens from."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.http import Http404

from campaigns.models import Campaign, Session
from campaigns.queries import prepared

T = TypeVar("T")


@prepared.query
def _latest_sessions(campaign_id: int) -> QuerySet[Session]:
    return Session.objects.filter(campaign=campaign_id, gone=False).only("number", "last_seq")[:2]


def latest_sessions(campaign: Campaign) -> list[Session]:
    """Enough to hold the one that is open and the last that ended."""
    return _latest_sessions(campaign.pk)


@prepared.query
def _campaigns(pk: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=pk)


def has_changed(campaign_id: int, stamp: int) -> bool:
    return [campaign.stamp for campaign in _campaigns(campaign_id)] != [stamp]


class Sharing:
    """For work that comes out the same for several viewers, and so is done once."""

    def __init__(self) -> None:
        self._made: dict[Hashable, Any] = {}

    def share(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._made:
            self._made[key] = make()
        found: T = self._made[key]
        return found


class CampaignSnapshot(Sharing):
    """What is loaded from it is shared by every screen being drawn. Needs a `consistent_read`."""

    def __init__(self, campaign_id: int) -> None:
        super().__init__()
        if not (campaign := prepared.first(_campaigns(campaign_id))):
            raise Http404
        self.campaign = campaign

    def load(self, loader: Callable[[Campaign], T]) -> T:
        return self.share(loader, lambda: loader(self.campaign))
