"""Many campaigns on one server: at a brisk pace, and then as fast as it can go."""

import asyncio
import gc
import os
import random
from collections import Counter
from contextlib import AsyncExitStack, closing
from statistics import median, quantiles
from time import perf_counter

from benchmarks import sample_data
from benchmarks.clients import CampaignAccess
from benchmarks.play.first_release import FirstRelease
from benchmarks.play.games import Figures, HighdieGame
from benchmarks.play.rolls import quiet
from benchmarks.rig import ServerProcess

CAMPAIGNS, PHONES, RATE, SECONDS = 200, 4, 30, 30
_AT_ONCE, _ROLLS_IN_A_TURN = 16, 100


async def _at_random_times(games: list[HighdieGame]) -> list[float]:
    """Rolls are sent on time whether or not earlier ones are done, so a backlog shows."""
    chance, count = random.Random(8), RATE * SECONDS
    turns = [
        one for _ in range(count // len(games) + 1) for one in chance.sample(games, len(games))
    ]
    began, rolls = perf_counter(), []
    for game, moment in zip(turns, sorted(chance.uniform(0, SECONDS) for _ in range(count))):  # noqa: B905
        await asyncio.sleep(began + moment - perf_counter())
        rolls.append(asyncio.create_task(game.roll()))
    ended = await asyncio.gather(*rolls, return_exceptions=True)
    return [time if isinstance(time, float) else SECONDS * 1000 for time in ended]


def _missed(game: HighdieGame, since: int) -> int:
    """Against the rolls that were sent, so a refused one counts as missed by every screen."""
    wanted = Counter(range(since + 1, game.last + 1))
    got = (Counter(n for n in screen.entries if n > since) for screen in game.screens)
    return sum((wanted - seen).total() + (seen - wanted).total() for seen in got)


async def _roll_each(games: list[HighdieGame]) -> float:
    """The seconds for a roll in each game. One starts as soon as another's screens have theirs."""
    waiting = iter(games)

    async def play() -> None:
        for game in waiting:
            await game.roll()

    began = perf_counter()
    await asyncio.gather(*(play() for _ in range(_AT_ONCE)))
    return perf_counter() - began


async def _saturated(*servers: list[HighdieGame]) -> list[float]:
    """Each server's rolls a second. They take turns, so that a busy moment hits all alike."""
    seconds = [0.0 for _ in servers]
    for start in [*range(0, CAMPAIGNS, _ROLLS_IN_A_TURN)] * 3:
        for place, games in enumerate(servers):
            await asyncio.sleep(0.3)  # for the other to finish what it had put off
            seconds[place] += await _roll_each(games[start : start + _ROLLS_IN_A_TURN])
    return [3 * CAMPAIGNS / taken for taken in seconds]


async def _connect(stack: AsyncExitStack, access: CampaignAccess, port: int) -> HighdieGame:
    game = stack.enter_context(closing(HighdieGame(access, port, slice(PHONES))))
    await game.settle()
    await game.recover()
    return game


async def crowd(server: ServerProcess, first_release: FirstRelease | None) -> Figures:
    first, *others = map(sample_data.access_to, sample_data.new_campaigns(CAMPAIGNS + 1))
    os.sync()  # or writing out all that set-up would hold up the first commits
    with closing(HighdieGame(first, server.port, slice(PHONES))) as alone:
        [usual] = await quiet(alone)
    async with AsyncExitStack() as stack:
        before = server.memory_kb()
        games = [await _connect(stack, access, server.port) for access in others]
        await asyncio.sleep(1)
        per_screen = (server.memory_kb() - before) / sum(len(game.screens) for game in games)
        since = [game.last for game in games]
        gc.collect()
        gc.freeze()  # or this process's own pauses would be put down to the server
        times = await _at_random_times(games)
        await asyncio.sleep(1)
        figures = {
            "stream_kb": per_screen,
            "quiet_ms": usual,
            "crowd_ms": median(times),
            "crowd_p99_ms": (p99 := quantiles(times, n=100)[-1]),
            "crowd_p99_vs_quiet": p99 / usual,
            "crowd_missed": sum(map(_missed, games, since)),
        }
        # 0.1.0's data is made while ours recovers, as neither is timed.
        making = first_release and asyncio.create_task(first_release.new_campaigns(CAMPAIGNS))
        for game in games:
            await game.recover()
        if not (first_release and making):
            return figures | {"most_rolls_a_second": (await _saturated(games))[0]}
        campaigns = await making
        old = await stack.enter_async_context(first_release.server)
        old_games = [await _connect(stack, access, old.port) for access in campaigns]
        await _roll_each(old_games)  # it caches rows, and ours has been played on too
        os.sync()
        gc.freeze()
        ours, theirs = await _saturated(games, old_games)
        return figures | {
            "most_rolls_a_second": ours,
            "first_release_rolls_a_second": theirs,
            "saturation_vs_first_release": ours / theirs,
        }
