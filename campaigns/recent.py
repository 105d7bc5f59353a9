"""Remembering something of the campaigns in play, for as long as their stamps stay the same."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from campaigns.models import Campaign

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._kept: dict[int, tuple[int, T]] = {}

    def of(self, campaign: Campaign, load: Callable[[Campaign], T]) -> T:
        kept = self._kept.get(campaign.pk)
        if kept and kept[0] == campaign.stamp:
            return kept[1]
        loaded = load(campaign)
        with self._lock:
            self._kept.pop(campaign.pk, None)
            self._kept[campaign.pk] = campaign.stamp, loaded
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
        return loaded
