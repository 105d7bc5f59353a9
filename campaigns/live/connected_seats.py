"""Which seats have a page open. It is written down, since another worker may serve the GM."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial

from django.utils import timezone

from campaigns.live import wakeups
from campaigns.models import Seat

# A worker that is killed takes nothing back, so what it writes runs out unless it is renewed.
_LASTS = timedelta(seconds=100)
_RENEW_SECONDS = 40
_SETTLE_SECONDS = 2  # going from one page to the next is not leaving

Write = Callable[[], datetime]


def write(here: Collection[int], left: Mapping[int, datetime]) -> datetime:
    """`left` has what this worker last wrote. Anything else is from one that still serves them."""
    now, seats = timezone.now(), Seat.objects.all()
    changed = seats.filter(pk__in=here).exclude(connected_until__gt=now) | seats.filter(pk__in=left)
    campaigns = set(changed.values_list("campaign", flat=True))
    seats.filter(pk__in=here).update(connected_until=now + _LASTS)
    for seat_id, written in left.items():
        seats.filter(pk=seat_id, connected_until=written).update(connected_until=None)
    for campaign_id in campaigns:
        wakeups.announce(campaign_id)
    return now + _LASTS


class ConnectedSeats:
    """One worker's streams, by seat. `ask` runs work on a thread, and gives None if it failed."""

    def __init__(self, ask: Callable[[Write], Awaitable[datetime | None]]) -> None:
        self._ask = ask
        self._streams: Counter[int] = Counter()
        self._written: dict[int, datetime] = {}
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def connected(self, seat_id: int) -> Iterator[None]:
        self._streams[seat_id] += 1
        self._changed.set()
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._keep_writing())
        try:
            yield
        finally:
            self._streams -= Counter([seat_id])
            self._changed.set()

    async def _keep_writing(self) -> None:
        while self._streams or self._written:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _RENEW_SECONDS)
            await asyncio.sleep(_SETTLE_SECONDS)
            self._changed.clear()
            here = set(self._streams)
            left = {seat: until for seat, until in self._written.items() if seat not in here}
            if until := await self._ask(partial(write, here, left)):
                self._written = dict.fromkeys(here, until)
