"""Times exact odds, uncached: `.venv/bin/python -m benchmarks.odds`."""

from functools import partial
from statistics import median
from timeit import repeat

from rulebook.pools import Hand
from rulebook.rulesets import RULESETS

RUNS = 21


def main() -> None:
    for rules in RULESETS.values():
        for dice in (30, 70):
            pool = rules.pool([Hand(dice)])
            seconds = repeat(partial(rules.odds, pool, pool), number=1, repeat=RUNS)
            print(f"{rules.key:<10} {dice} against {dice}: {median(seconds) * 1000:6.1f} ms")


if __name__ == "__main__":
    main()
