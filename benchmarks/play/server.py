"""What can be measured without a browser."""

import asyncio
import gc
import os
import random
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from statistics import median, quantiles
from time import perf_counter

from benchmarks import campaigns
from benchmarks.play.tables import BareTable, Table
from benchmarks.rig import Process
from benchmarks.wire import Screen

Figures = dict[str, float]
TABLES, PHONES, RATE, SECONDS = 200, 4, 30, 30
_WARM_UP = 20
_PAUSE = 0.03  # so that each roll finds the server at rest


async def quiet(*tables: BareTable, rolls: int = 150) -> list[float]:
    """Each table's median. They take turns, so that a busy moment on the machine hits all alike."""
    times: list[list[float]] = [[] for _ in tables]
    for _ in range(_WARM_UP + rolls):
        for table, taken in zip(tables, times, strict=True):
            await table.settle()
            await table.rest()
            await asyncio.sleep(_PAUSE)
            taken.append(await table.roll())
            await asyncio.sleep(_PAUSE)
    return [median(taken[_WARM_UP:]) for taken in times]


async def against_the_floor(server: Process, floor: Process) -> Figures:
    with (
        closing(Table(campaigns.new_table(), server.port)) as table,
        closing(BareTable(floor.port)) as bare,
    ):
        roll, least = await quiet(table, bare)
    await asyncio.sleep(1)
    return {
        "roll_ms": roll,
        "floor_roll_ms": least,
        "roll_vs_floor": roll / least,
        "idle_mb": server.memory_kb() / 1000,
    }


async def _at_random_times(tables: list[Table]) -> list[float]:
    """Rolls are sent on time whether or not earlier ones are done, so a backlog shows."""
    chance, count = random.Random(8), RATE * SECONDS
    turns = [table for _ in range(count // TABLES + 1) for table in chance.sample(tables, TABLES)]
    began, rolls = perf_counter(), []
    for table, moment in zip(turns, sorted(chance.uniform(0, SECONDS) for _ in range(count))):  # noqa: B905
        await asyncio.sleep(began + moment - perf_counter())
        rolls.append(asyncio.create_task(table.roll()))
    ended = await asyncio.gather(*rolls, return_exceptions=True)
    return [time if isinstance(time, float) else SECONDS * 1000 for time in ended]


def _missed(table: Table, since: int) -> int:
    """Against the rolls that were sent, so a refused one counts as missed by every screen."""
    wanted = Counter(range(since + 1, table.last + 1))
    got = (Counter(n for n in screen.entries if n > since) for screen in table.screens)
    return sum((wanted - seen).total() + (seen - wanted).total() for seen in got)


async def _saturated(tables: list[Table]) -> float:
    """Sixteen tables at a time, each rolling as soon as its screens have the last."""
    for table in tables:
        await table.recover()
    turns = iter(tables * 3)

    async def play() -> None:
        for table in turns:
            await table.roll()

    began = perf_counter()
    await asyncio.gather(*(play() for _ in range(16)))
    return 3 * len(tables) / (perf_counter() - began)


async def crowd(server: Process) -> Figures:
    club = [campaigns.new_table() for _ in range(TABLES + 1)]
    os.sync()  # or writing out all that set-up would hold up the first commits
    with ExitStack() as stack:
        with closing(Table(club.pop(), server.port, slice(PHONES))) as alone:
            [usual] = await quiet(alone)
        before, tables = server.memory_kb(), []
        for campaign in club:
            tables.append(stack.enter_context(closing(Table(campaign, server.port, slice(PHONES)))))
            await tables[-1].settle()
            await tables[-1].recover()
        await asyncio.sleep(1)
        per_screen = (server.memory_kb() - before) / sum(len(table.screens) for table in tables)
        since = [table.last for table in tables]
        gc.collect()
        gc.freeze()  # or this process's own pauses would be put down to the server
        times = await _at_random_times(tables)
        await asyncio.sleep(1)
        return {
            "stream_kb": per_screen,
            "quiet_ms": usual,
            "crowd_ms": median(times),
            "crowd_p99_ms": (p99 := quantiles(times, n=100)[-1]),
            "crowd_p99_vs_quiet": p99 / usual,
            "crowd_missed": sum(map(_missed, tables, since)),
            "most_rolls_a_second": await _saturated(tables),
        }


async def _timed(work: Awaitable[object]) -> float:
    began = perf_counter()
    await work
    return (perf_counter() - began) * 1000


async def _reconnect(table: Table) -> None:
    with closing(Screen(table.seats[0].person, table.last - 20)) as screen:
        await screen.reach(table.last)


_WITH_A_LOG: dict[str, Callable[[Table], Awaitable[float]]] = {
    "roll": Table.roll,
    "screen": lambda table: _timed(table.seats[0].person.get("")),
    "gm_screen": lambda table: _timed(table.gm.get("")),
    "reconnect": lambda table: _timed(_reconnect(table)),
    "older_page": lambda table: _timed(
        table.seats[0].person.get(f"log/earlier/?before={table.campaign.last_seq * 9 // 10}")
    ),
}


async def long_log(server: Process) -> Figures:
    times: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        tables = {}
        for entries in (100, 100_000):
            campaigns.lengthen_log(campaign := campaigns.new_table(), entries)
            tables[entries] = stack.enter_context(closing(Table(campaign, server.port)))
        for _ in range(60):
            for name, measure in _WITH_A_LOG.items():
                for entries, table in tables.items():
                    await table.settle()
                    await table.rest()
                    await asyncio.sleep(_PAUSE)
                    times[name, entries].append(await measure(table))
    ratios = {
        f"long_{name}": median(times[name, 100_000]) / median(times[name, 100])
        for name in _WITH_A_LOG
    }
    return {**ratios, "long_log_vs_short": max(ratios.values())}
