"""The screens open on this server, by campaign. Everything here runs on the event loop."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import count
from typing import TypeVar

from django.db import OperationalError, close_old_connections

from campaigns.live.connected_seats import ConnectedSeats
from campaigns.live.updates import Update, Watcher, updates_for
from campaigns.queries.campaign_snapshot import has_changed
from campaigns.rate_limits import STREAMS_FOR_A_GM, STREAMS_FOR_A_PROJECTOR_LINK, STREAMS_FOR_A_SEAT
from campaigns.viewers import GM, PLAYER, PROJECTOR

T = TypeVar("T")
HEARTBEAT_SECONDS = 10
_BEATS_TO_A_LOOK = 6
# An event rather than a comment, which the browser would hide from the page's watchdog.
_PING = b"event: ping\ndata:\n\n"

_CROWDED_OUT = Update(b"event: crowded\ndata:\n\n", last=True)
_MOST_STREAMS = {
    GM: STREAMS_FOR_A_GM,
    PLAYER: STREAMS_FOR_A_SEAT,
    PROJECTOR: STREAMS_FOR_A_PROJECTOR_LINK,
}

logger = logging.getLogger(__name__)


class Listener:
    """Is given an update only once it has sent the last. So a slow reader is passed over, holds
    no more than that, and catches up from its cursor."""

    def __init__(self, watcher: Watcher, woken: asyncio.Event) -> None:
        self.watcher = watcher
        self.behind = True  # something may have happened since its last update was drawn
        self._woken = woken
        self._unsent: list[bytes | None] = []  # None ends the stream
        self._given: asyncio.Future[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unsent)

    def say(self, event: bytes | None) -> None:
        if None not in self._unsent:
            self._unsent.append(event)
        if self._given and not self._given.done():
            self._given.set_result(None)

    def give(self, update: Update) -> None:
        self.watcher.cursor, self.watcher.panels = update.cursor, update.panels
        self.behind |= update.more
        self.say(update.event or _PING)
        if update.last:
            self.hang_up()

    def hang_up(self) -> None:
        self.say(None)

    async def events(self) -> AsyncIterator[bytes]:
        while True:
            if not self._unsent:
                if self.behind:
                    self._woken.set()
                self._given = asyncio.Future()
                await self._given
            if self._unsent[0] is None:
                return
            yield self._unsent[0]
            del self._unsent[0]


class Audience:
    """One campaign's listeners, and the task that brings them up to date when it is woken."""

    def __init__(self, campaign_id: int) -> None:
        self.listeners: list[Listener] = []  # oldest first
        self.woken = asyncio.Event()
        self._id, self._stamp = campaign_id, 0
        self._tasks = [asyncio.create_task(self._run()), asyncio.create_task(self._beat())]

    def admit(self, listener: Listener) -> None:
        """Past the limit the oldest goes, since it is likeliest to be a phone that fell asleep."""
        viewer = listener.watcher.viewer
        self.listeners.append(listener)
        theirs = [other for other in self.listeners if other.watcher.viewer == viewer]
        for oldest in theirs[: -_MOST_STREAMS[viewer.role]]:
            oldest.give(_CROWDED_OUT)

    def wake(self) -> None:
        for listener in self.listeners:
            listener.behind = True
        self.woken.set()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _beat(self) -> None:
        """Catches changes made from the command line, and now and then those that time alone
        makes, such as a sign-in growing old."""
        # Campaigns are out of step, even when all their screens reconnect at once.
        await asyncio.sleep(random.uniform(0.5, 1) * HEARTBEAT_SECONDS)
        for beat in count(random.randrange(_BEATS_TO_A_LOOK)):
            looks = beat % _BEATS_TO_A_LOOK == 0
            check = partial(has_changed, self._id, self._stamp)
            if looks or await _ask(check) is not False:
                self.wake()
            else:
                for listener in self.listeners:
                    if not listener.busy:
                        listener.say(_PING)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _run(self) -> None:
        while True:
            await self.woken.wait()
            self.woken.clear()
            await self._bring_up_to_date()

    async def _bring_up_to_date(self) -> None:
        ready = [one for one in self.listeners if one.behind and not one.busy]
        for listener in ready:
            listener.behind = False
        # Each is sent as soon as it is drawn, and everyone is looking at the projector.
        ready.sort(key=lambda one: one.watcher.viewer.role is not PROJECTOR)
        loop = asyncio.get_running_loop()

        def draw() -> bool:
            updates = updates_for(self._id, [one.watcher for one in ready])
            for listener, update in zip(ready, updates, strict=True):
                loop.call_soon_threadsafe(listener.give, update)
                self._stamp = update.stamp
            return True

        if ready and not await _ask(draw):
            for listener in ready:  # their screens say that they are offline, and try again
                listener.hang_up()


async def _ask(work: Callable[[], T]) -> T | None:
    def on_a_thread() -> T | None:
        try:
            return work()
        except OperationalError as error:
            logger.warning("Could not read the database for live updates: %s", error)
        except Exception:
            logger.exception("Could not update a campaign’s screens")
        finally:
            close_old_connections()
        return None

    return await asyncio.to_thread(on_a_thread)


class Hub:
    def __init__(self) -> None:
        self._audiences: dict[int, Audience] = {}
        self._seats = ConnectedSeats(_ask)

    @contextmanager
    def listening(self, watcher: Watcher) -> Iterator[Listener]:
        campaign_id = watcher.viewer.campaign_id
        if campaign_id not in self._audiences:
            self._audiences[campaign_id] = Audience(campaign_id)
        audience = self._audiences[campaign_id]
        listener = Listener(watcher, audience.woken)
        audience.admit(listener)
        audience.woken.set()
        seat_id = watcher.viewer.seat_id if watcher.viewer.role is PLAYER else None
        try:
            with self._seats.connected(seat_id) if seat_id else nullcontext():
                yield listener
        finally:
            audience.listeners.remove(listener)
            if not audience.listeners:
                self._audiences.pop(campaign_id).close()

    def wake(self, campaign_id: int | None) -> None:
        if campaign_id is None:
            for audience in self._audiences.values():
                audience.wake()
        elif campaign_id in self._audiences:
            self._audiences[campaign_id].wake()

    def hang_up(self) -> None:
        for audience in self._audiences.values():
            for listener in audience.listeners:
                listener.hang_up()
