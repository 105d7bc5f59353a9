"""A campaign in play on Highdie, and its like on the floor."""

import asyncio
from itertools import cycle
from time import perf_counter

from benchmarks.clients import CampaignAccess, EventStream, HttpClient

Figures = dict[str, float]


class Game:
    """As it stands, the floor's: one roller, and some screens."""

    def __init__(self, port: int, screens: int = 8) -> None:
        self.last = 0
        self.players = [HttpClient(port, "/")]
        self.screens = [EventStream(HttpClient(port, "/"), 0) for _ in range(screens)]

    async def _send(self) -> None:
        await self.players[0].do("roll/", cliche=1)

    async def settle(self) -> None:
        await asyncio.gather(*(screen.reach(self.last) for screen in self.screens))

    def next_seq(self) -> int:
        """The number of the entry that the caller is about to cause."""
        self.last = max(self.last, *(screen.cursor for screen in self.screens)) + 1
        return self.last

    async def roll(self) -> float:
        """Milliseconds from sending the POST until the last screen has the entry."""
        seq, began = self.next_seq(), perf_counter()
        await self._send()
        await self.settle()
        return (max(screen.arrived[seq] for screen in self.screens) - began) * 1000

    async def rest(self) -> None:
        """Between measurements, whatever keeps the fight going."""
        await self.settle()

    def close(self) -> None:
        for screen in self.screens:
            screen.close()
        for client in (*self.players, *(screen.client for screen in self.screens)):
            client.close()


class HighdieGame(Game):
    """The heroes take turns against the troll. Watching are a projector, a GM and some phones."""

    def __init__(
        self,
        access: CampaignAccess,
        port: int,
        phones: slice = slice(6),
        *,
        tv: bool = True,
        gm: bool = True,
    ) -> None:
        self.access, self.last = access, access.last_seq
        self.gm, self.projector = access.gm(port), access.projector(port)
        self.players = access.players(port)
        watching = [*[self.projector] * tv, *[self.gm] * gm, *self.players[phones]]
        self.screens = [EventStream(client, self.last) for client in watching]
        self._turns = cycle(range(len(self.players)))
        self._rested = 0

    async def _send(self) -> None:
        place, once = next(self._turns), f"{id(self)}-{self.last}"
        await self.players[place].do("roll/", once=once, **self.access.attack(place))

    async def rest(self) -> None:
        """Gives everyone their dice back before anyone can run out."""
        await self.settle()
        self.last = max(self.last, *(screen.cursor for screen in self.screens))
        if self.last - self._rested >= 3:
            await self.recover()

    async def recover(self, party: bool = True) -> None:
        for what in (*["party"] * party, self.access.troll_cliche):
            self.last += (await self.gm.post("recovery/set/", what=what))[0] == 200
        self._rested = self.last
        await self.settle()
