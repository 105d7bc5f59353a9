import argparse
import asyncio
import json
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import uvloop

from benchmarks import rig

TARGETS = {
    "tap_vs_floor": 2.5,
    "roll_vs_floor": 10,
    "crowd_p99_vs_quiet": 10,
    "crowd_missed": 0,
    "long_log_vs_short": 1.2,
    "stream_kb": 30,
    "idle_mb": 100,
    "first_load_kb": 120,
    "update_kb": 8,
    # No growth, but the lines on show differ by chance, and times vary.
    "projector_nodes_vs_start": 1.1,
    "projector_ms_vs_start": 1.25,
}
_PARTS = ("start", "roll", "tap", "load", "log", "crowd", "evening")
_ON_POSTGRES = ("start", "roll", "crowd")


async def _start_up(folder: Path, workers: int) -> dict[str, float]:
    times = []
    for _ in range(5):
        began = perf_counter()
        async with rig.highdie(folder, workers):
            times.append(perf_counter() - began)
    return {"start_s": median(times)}


async def _measure(folder: Path, part: str, workers: int) -> dict[str, float]:
    from benchmarks.play import browser, server  # these need Django set up

    if part == "start":
        return await _start_up(folder, workers)
    bare = rig.Process(folder, "benchmarks.play.floor", str(folder / f"floor-{part}.sqlite3"))
    async with rig.highdie(folder, workers) as highdie, bare as floor:
        if part in ("roll", "tap"):
            return await {"roll": server.against_the_floor, "tap": browser.taps}[part](
                highdie, floor
            )
        return await {
            "load": browser.first_load,
            "log": server.long_log,
            "crowd": server.crowd,
            "evening": browser.long_evening,
        }[part](highdie)


def _on_one_database(kind: str, parts: list[str]) -> dict[str, float]:
    figures: dict[str, float] = {}
    with rig.scratch_folder() as folder, rig.database(folder, kind) as postgres:
        for part in parts:
            print(f"Measuring on {kind}: {part}", file=sys.stderr, flush=True)
            work = _measure(folder, part, workers=2 if postgres else 1)
            figures |= uvloop.run(asyncio.wait_for(work, 900))
    return {key: round(figure, 2) for key, figure in figures.items()}


def _print_table(figures: dict[str, float], on_postgres: dict[str, float]) -> None:
    print(f"{'':<24}{'SQLite':>10}{'at most':>10}{'':>8}{'PostgreSQL, two workers':>24}")
    for key in dict.fromkeys([*(key for key in TARGETS if key in figures), *figures]):
        missed = "missed" if key in TARGETS and figures[key] > TARGETS[key] else ""
        row = f"{key:<24}{figures[key]:>10}{TARGETS.get(key, ''):>10}{missed:>8}"
        print(f"{row}{on_postgres.get(key, ''):>24}".rstrip())


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=list(_PARTS))
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    figures, on_postgres = _on_one_database(options.database or "sqlite", options.only), {}
    wanted = [part for part in options.only if part in _ON_POSTGRES]
    if wanted and not options.database and rig.find_initdb():
        # In a process of its own, since Django is set up only once.
        again = [sys.executable, "-m", "benchmarks.play", "--database", "postgresql", "--only"]
        said = subprocess.run([*again, *wanted], stdout=subprocess.PIPE, check=True).stdout
        on_postgres = json.loads(said.splitlines()[-1])
    elif wanted and not options.database:
        print("PostgreSQL’s server programs were not found, so it was not measured.")
    _print_table(figures, on_postgres)
    print(json.dumps(figures | {f"postgresql_{key}": value for key, value in on_postgres.items()}))


main()
