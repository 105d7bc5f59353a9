"""Eight people rolling and forty screens watching, and the audit of what they were told."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from django.db import connection

from benchmarks import sample_data
from benchmarks.clients import EventStream, HttpClient
from campaigns.models import Campaign, Entry

WRITERS, SCREENS = 8, 40
_PAUSE = 0.1  # within a seat's allowance


@dataclass
class Audit:
    acknowledged: int
    retried: int
    lost: int
    doubled: int
    wrong_screens: int
    wrong_numbers: int  # on sheets

    @property
    def sound(self) -> bool:
        return not (self.lost or self.doubled or self.wrong_screens or self.wrong_numbers)


class Workload:
    def __init__(self, campaign: Campaign, port: int) -> None:
        self.campaign, self._began = campaign, campaign.last_seq
        self._seats = [seat.pk for seat in campaign.seats.all()]
        self._access = access = sample_data.access_to(campaign)
        self._gm, self._players = access.gm(port), access.players(port)
        people = [access.projector(port), self._gm, *self._players]
        self.screens = [EventStream(people[n % len(people)], self._began) for n in range(SCREENS)]
        self._keys = count(1)
        self._told: Counter[tuple[int | None, object]] = Counter()
        self._writers: list[asyncio.Task[None]] = []
        self.statuses: Counter[int] = Counter()
        self._writing = False
        self._mending = asyncio.Lock()

    @property
    def acknowledged(self) -> int:
        return self._told.total()

    async def _insist(self, client: HttpClient, path: str, **form: object) -> int:
        """Sends the same one-time key until there is an answer, as a player tapping again does."""
        key = next(self._keys)
        for _ in range(600):
            status = (await client.post(path, once=key, **form))[0]
            self.statuses[status] += 1
            if status in (200, 422):
                return status
            await asyncio.sleep(_PAUSE)
        raise RuntimeError(f"{path} went on giving {status}")

    async def _write(self, place: int) -> None:
        player, seat = self._players[place], self._seats[place]
        while self._writing:
            mark = next(self._keys)
            if await self._insist(player, "roll/free/", dice=f"d6+{mark}") == 200:
                self._told[seat, mark] += 1
            await asyncio.sleep(_PAUSE)
            if await self._insist(player, "roll/", **self._access.attack(place)) == 200:
                self._told[seat, "exchange"] += 1
            else:  # one of the two is out of dice
                async with self._mending:
                    for what in ("party", self._access.troll_cliche):
                        await self._insist(self._gm, "recovery/set/", what=what)
            await asyncio.sleep(_PAUSE)

    def begin(self) -> None:
        self._writing, self.statuses = True, Counter()
        self._told_before = self.acknowledged
        self._writers = [asyncio.create_task(self._write(place)) for place in range(WRITERS)]

    async def see_progress(self, rolls: int = WRITERS) -> None:
        goal = self.acknowledged + rolls
        async with asyncio.timeout(90 + rolls / 5):
            while self.acknowledged < goal:
                await asyncio.sleep(0.02)

    async def end(self) -> Audit:
        self._writing = False
        await asyncio.gather(*self._writers)
        connection.close()  # it may not have outlived the fault
        self.campaign.refresh_from_db()
        last = self.campaign.last_seq
        with suppress(TimeoutError):
            await asyncio.gather(*(screen.reach(last, 90) for screen in self.screens))
        entries = list(self.campaign.entries.order_by("seq"))
        stored = Counter(filter(None, map(_as_told, entries[self._began :])))
        expected = list(range(self._began + 1, last + 1))
        audit = Audit(
            acknowledged=self.acknowledged - self._told_before,
            retried=self.statuses.total() - self.statuses[200] - self.statuses[422],
            lost=(self._told - stored).total(),
            doubled=(stored - self._told).total(),
            wrong_screens=sum(screen.entries != expected for screen in self.screens),
            wrong_numbers=sample_data.wrong_numbers(self.campaign),
        )
        connection.close()
        return audit

    def close(self) -> None:
        for writer in self._writers:
            writer.cancel()
        for screen in self.screens:
            screen.close()
            screen.client.close()


def _as_told(entry: Entry) -> tuple[int | None, object] | None:
    if entry.kind == "free":
        return entry.seat_id, int(re.findall(r"d6\+(\d+)", str(entry.payload))[0])
    return (entry.seat_id, "exchange") if entry.kind == "exchange" else None
