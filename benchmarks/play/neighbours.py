"""One table rolls while another uploads a photograph and brushes it clear."""

import asyncio
import re
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path
from statistics import quantiles

from PIL import Image

from benchmarks import rig, sample_data
from benchmarks.clients import HttpClient
from benchmarks.play.games import Figures, HighdieGame
from benchmarks.play.rolls import quiet

_SIZE = 8000, 6000
_UPLOADS, _STROKES = 3, 10


def _photograph() -> bytes:
    grain = Image.effect_noise((1000, 750), 40).resize(_SIZE, Image.Resampling.BICUBIC)
    flips = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM
    Image.merge("RGB", [grain, *map(grain.transpose, flips)]).save(
        file := BytesIO(), "JPEG", quality=90
    )
    return file.getvalue()


async def _look(screen: HttpClient, dungeon: int) -> None:
    """What a screen fetches when its map changes."""
    svg = await screen.get(f"dungeons/{dungeon}/map/")
    if b"?players" in svg:  # the GM's copy is in their browser's cache
        await screen.get(f"dungeons/{dungeon}/picture/")


async def _upload_and_brush(table: HighdieGame, photograph: bytes) -> None:
    for _ in range(_UPLOADS):
        reply = await table.gm.upload("dungeons/picture/", "picture", photograph)
        dungeon = int(re.findall(rb"dungeons/(\d+)/", reply)[0])
        await table.gm.get(f"dungeons/{dungeon}/picture/")
        for left in range(0, 100, 100 // _STROKES):
            cells = (f"{left + x},{y}" for x in range(100 // _STROKES) for y in range(75))
            await table.gm.do(f"dungeons/{dungeon}/brush/", cells=" ".join(cells))
            screens = table.gm, table.projector, *table.players
            await asyncio.gather(*(_look(screen, dungeon) for screen in screens))


def _memory_kb(pid: int) -> int:
    """Of the server and its children. Each counts at its own peak so far, so none is missed."""
    total = 0
    for one in rig.family(pid):
        with suppress(OSError):
            # Between its fork and its exec, a child is only another view of the server.
            if one == pid or b"child_process" in Path(f"/proc/{one}/cmdline").read_bytes():
                status = Path(f"/proc/{one}/status").read_text()
                total += sum(map(int, re.findall(r"VmHWM:\s*(\d+)", status)))
    return total


async def beside_a_photograph(server: rig.ServerProcess) -> Figures:
    ours, theirs = (sample_data.access_to(sample_data.new_campaign()) for _ in range(2))
    photograph, times, peak = _photograph(), [], 0
    with (
        closing(HighdieGame(ours, server.port)) as game,
        closing(HighdieGame(theirs, server.port)) as table,
    ):
        [usual] = await quiet(game)
        busy = asyncio.create_task(_upload_and_brush(table, photograph))
        while not busy.done():
            await game.rest()
            for _ in range(3):
                peak = max(peak, _memory_kb(server.pid))
                await asyncio.sleep(0.01)
            times.append(await game.roll())
        await busy
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    return {
        "neighbour_rolls": len(times),
        "neighbour_p99_ms": p99,
        "neighbour_vs_quiet": p99 / usual,
        "picture_peak_mb": peak / 1000,
    }
