"""A table in play on Highdie, and its like on the floor."""

import asyncio
from itertools import count
from time import perf_counter

from benchmarks import campaigns
from benchmarks.wire import Person, Screen
from campaigns.models import Campaign


class BareTable:
    def __init__(self, port: int, screens: int = 8) -> None:
        self.port, self.last = port, 0
        self.screens = [Screen(Person(port, "/"), 0) for _ in range(screens)]
        self._roller = Person(port, "/")

    async def _send(self) -> None:
        await self._roller.do("roll/", cliche=1)

    async def settle(self) -> None:
        await asyncio.gather(*(screen.reach(self.last) for screen in self.screens))

    async def roll(self) -> float:
        """Milliseconds from sending the POST until the last screen has the entry."""
        self.last = number = max(self.last, *(screen.cursor for screen in self.screens)) + 1
        began = perf_counter()
        await self._send()
        await self.settle()
        return (max(screen.arrived[number] for screen in self.screens) - began) * 1000

    async def rest(self) -> None:
        """Between measurements, whatever keeps the fight going."""

    def close(self) -> None:
        self._roller.close()
        for screen in self.screens:
            screen.close()
            screen.person.close()


class Table(BareTable):
    """The heroes take turns against the troll. Watching are a projector, a GM and some phones."""

    def __init__(
        self, campaign: Campaign, port: int, phones: slice = slice(6), tv: bool = True
    ) -> None:
        super().__init__(port, 0)
        campaign.refresh_from_db()
        self.campaign, self.last = campaign, campaign.last_seq
        self.seats, self.gm = campaigns.seats_at(campaign, port), campaigns.gm_of(campaign, port)
        self.projector = campaigns.projector_of(campaign, port)
        watching = [*[self.projector] * tv, self.gm, *(seat.person for seat in self.seats[phones])]
        self.screens = [Screen(person, self.last) for person in watching]
        self._turns = count()
        self._rested = 0

    async def _send(self) -> None:
        turn = next(self._turns)
        seat = self.seats[turn % len(self.seats)]
        await seat.person.do("roll/", once=f"{id(self)}-{self.last}", **seat.exchange)

    async def rest(self) -> None:
        """Gives everyone their dice back before anyone can run out."""
        self.last = max(self.last, *(screen.cursor for screen in self.screens))
        if self.last - self._rested >= 3:
            await self.recover()

    def close(self) -> None:
        super().close()
        for seat in self.seats:
            seat.person.close()

    async def recover(self) -> None:
        for what in ("party", self.seats[0].foe_cliche):
            self.last += (await self.gm.post("recovery/set/", what=what))[0] == 200
        self._rested = self.last
        await self.settle()
