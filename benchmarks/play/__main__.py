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
from benchmarks.play import first_release
from benchmarks.play.games import Figures

AT_MOST = {
    "stage_vs_floor": 3.5,
    "roll_vs_floor": 10,
    "crowd_p99_vs_quiet": 10,
    "crowd_missed": 0,
    "long_log_vs_short": 1.2,
    "stream_kb": 30,
    "idle_mb": 100,
    "first_load_kb": 120,
    "update_kb": 8,
    "neighbour_vs_quiet": 10,
    "picture_peak_mb": 350,
    # No growth, but the lines on show differ by chance, and times vary.
    "projector_nodes_vs_start": 1.1,
    "projector_ms_vs_start": 1.25,
}
AT_LEAST = {"saturation_vs_first_release": 1}
_PARTS = ("start", "roll", "tap", "load", "log", "crowd", "evening", "picture")
_ON_POSTGRES = ("start", "roll", "crowd")


def _say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


async def _start_up(folder: Path, workers: int) -> Figures:
    times = []
    for _ in range(3):
        began = perf_counter()
        async with rig.highdie(folder, workers):
            times.append(perf_counter() - began)
    return {"start_s": median(times)}


async def _measure(folder: Path, part: str, postgres: bool) -> Figures:
    from benchmarks.play import browser, crowd, neighbours, rolls  # these need Django set up

    workers = 2 if postgres else 1
    if part == "start":
        return await _start_up(folder, workers)
    async with rig.highdie(folder, workers) as server:
        if part == "crowd":
            return await crowd.crowd(server, None if postgres else first_release.find(folder))
        if part in ("roll", "tap"):
            stored = str(folder / f"floor-{part}.sqlite3")
            async with rig.ServerProcess(folder, "benchmarks.play.floor", stored) as floor:
                compare = rolls.against_the_floor if part == "roll" else browser.taps
                return await compare(server, floor)
        alone = {
            "load": browser.first_load,
            "log": rolls.long_log,
            "evening": browser.long_evening,
            "picture": neighbours.beside_a_photograph,
        }
        return await alone[part](server)


def _in_this_process(kind: str, parts: list[str]) -> Figures:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    figures: Figures = {}
    with rig.scratch_folder() as folder, rig.database(folder, kind) as postgres:
        for part in parts:
            _say(f"Measuring on {kind}: {part}")
            began = perf_counter()
            found = uvloop.run(asyncio.wait_for(_measure(folder, part, bool(postgres)), 900))
            listed = ", ".join(f"{key} {round(figure, 2)}" for key, figure in found.items())
            _say(f"  {listed} (took {perf_counter() - began:.0f} s)")
            figures |= found
    prefix = "postgresql_" if postgres else ""
    return {prefix + key: figure for key, figure in figures.items()}


def _one_run(plan: dict[str, list[str]]) -> Figures:
    """A process for each database, since Django is set up only once."""
    figures: Figures = {}
    for kind, parts in plan.items():
        again = [sys.executable, "-m", "benchmarks.play", "--here", "--database", kind, "--only"]
        figures |= json.loads(subprocess.check_output([*again, *parts]).splitlines()[-1])
    return figures


def _verdict(key: str, figure: float) -> str:
    if key in AT_MOST:
        return f"at most {AT_MOST[key]}" + ", missed" * (figure > AT_MOST[key])
    if key in AT_LEAST:
        return f"at least {AT_LEAST[key]}" + ", missed" * (figure < AT_LEAST[key])
    return ""


def _report(runs: list[Figures]) -> None:
    keys = dict.fromkeys([*AT_MOST, *AT_LEAST, *(key for run in runs for key in run)])
    medians = {}
    print(f"{f'Runs: {len(runs)}':<34}{'median':>8}{'range':>20}  target")
    for key in keys:
        if figures := [run[key] for run in runs if key in run]:
            medians[key] = round(median(figures), 2)
            spread = f"{min(figures):.2f} to {max(figures):.2f}" if len(figures) > 1 else ""
            verdict = _verdict(key, median(figures))
            print(f"{key:<34}{medians[key]:>8.2f}{spread:>20}  {verdict}".rstrip())
    print(json.dumps(medians))


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=list(_PARTS))
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    parser.add_argument("--runs", type=int, default=1, help="give the median and range of so many")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.here:
        print(json.dumps(_in_this_process(options.database, options.only)))
        return
    plan = {options.database or "sqlite": options.only}
    wanted = [part for part in options.only if part in _ON_POSTGRES]
    if wanted and not options.database:
        if rig.find_initdb():
            plan["postgresql"] = wanted
        else:
            _say("PostgreSQL’s server programs were not found, so it is not measured.")
    runs = []
    for number in range(1, options.runs + 1):
        _say(f"Run {number} of {options.runs}")
        runs.append(_one_run(plan))
    _report(runs)


main()
