"""Times exact odds, uncached: `.venv/bin/python -m benchmarks.odds`."""

from functools import partial
from statistics import median
from timeit import repeat

from rulebook.pools import Hand, pool_of
from rulebook.presets import PRESETS

RUNS = 21


def main() -> None:
    for rules in (preset.rules for preset in PRESETS.values()):
        for dice in (30, 70):
            pool = pool_of(rules, [Hand(dice)])
            seconds = repeat(partial(rules.reader.odds, pool, pool), number=1, repeat=RUNS)
            print(f"{rules.base:<10} {dice} against {dice}: {median(seconds) * 1000:6.1f} ms")


if __name__ == "__main__":
    main()
