"""Times the map renderer, uncached: `.venv/bin/python -m benchmarks.maps`."""

import gzip
from functools import partial
from itertools import product
from statistics import median
from timeit import timeit

from dungeons.maps import sight
from dungeons.maps.drawing import draw
from dungeons.maps.themes import generate
from formats.map_shapes import Cells, Features, Map, MapRoom

RUNS = 21


def tiled(copies: int) -> Map:
    """One generated dungeon of 30 rooms, laid side by side, so that only the size differs."""
    made = generate("plague-abbey", 30, "benchmark", 4)
    shifts = [(80 * x, 80 * y) for x, y in product(range(4), repeat=2)][:copies]

    def spread(cells: Cells) -> Cells:
        return frozenset((x + dx, y + dy) for x, y in cells for dx, dy in shifts)

    rooms: list[MapRoom] = []
    for (dx, dy), room in product(shifts, made.rooms):
        x, y, w, h = room.shape.box
        rooms.append(
            MapRoom(len(rooms), str(len(rooms) + 1), room.shape.fitted_to((x + dx, y + dy, w, h)))
        )
    old = made.features
    doors = tuple(((x + dx, y + dy), kind) for (x, y), kind in old.doors for dx, dy in shifts)
    layers = map(spread, (old.stairs, old.water, old.columns))
    return Map(tuple(rooms), Features(spread(old.corridors), doors, *layers))


def render(plan: Map) -> str:
    return draw(sight.everything(plan), "Map", for_gm=True)


def main() -> None:
    plans = [tiled(1), tiled(10)]
    # By turns, so that a busy moment slows both alike.
    runs = [[timeit(partial(render, plan), number=1) for plan in plans] for _ in range(RUNS)]
    times = [median(seconds) * 1000 for seconds in zip(*runs, strict=True)]
    for plan, ms in zip(plans, times, strict=True):
        size = len(gzip.compress(render(plan).encode())) / 1000
        print(f"{len(plan.rooms):>3} rooms: {ms:6.1f} ms, {size:5.1f} KB compressed")
    print(f"Ten times the rooms costs {times[1] / times[0]:.1f} times as much.")


if __name__ == "__main__":
    main()
