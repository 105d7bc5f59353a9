"""Times odds and the rules page's chart, uncached: `.venv/bin/python -m benchmarks.odds`."""

from collections.abc import Callable
from functools import partial
from itertools import product
from statistics import median
from time import perf_counter, process_time

from rulebook import duels
from rulebook.odds import best_set, totals
from rulebook.readings import READINGS, Reading
from rulebook.rules import Rules

RUNS = 21
EXCHANGES = ((30, 30), (30, 29), (70, 70))


def timed(work: Callable[[], object], runs: int = RUNS) -> tuple[float, float]:
    """The median in milliseconds: of the processor's time, and by the clock."""
    times = []
    for _ in range(runs):
        best_set.within.cache_clear()
        totals.added_up.cache_clear()
        used, began = process_time(), perf_counter()
        work()
        times.append((process_time() - used, perf_counter() - began))
    processor, clock = (median(seconds) * 1000 for seconds in zip(*times, strict=True))
    return processor, clock


def mixes_of(reading: Reading) -> list[Rules]:
    """By the parts that a chart depends on. Funky Dice are charted as d6."""
    dice = ("pool", "one-die") if reading.reads_any_size else ("pool",)
    criticals: tuple[str | int, ...] = ("none", "d6", 2)
    return [
        Rules(reading=reading.key, dice=kind, critical=critical, killing_blow=killing)
        for kind, critical, killing in product(dice, criticals, (False, True))
    ]


def main() -> None:
    print(f"{'':<34}{'processor':>10}{'clock':>10}")
    for key, reading in READINGS.items():
        rules = Rules(reading=key)
        rows = {
            f"{a} against {b}": timed(partial(duels.exchange, rules, a, b)) for a, b in EXCHANGES
        }
        charts = (timed(partial(duels.chart, mix), runs=5) for mix in mixes_of(reading))
        rows["the slowest chart"] = max(charts)
        for name, (processor, clock) in rows.items():
            print(f"{key:<14}{name:<20}{processor:7.1f} ms{clock:7.1f} ms")


if __name__ == "__main__":
    main()
