"""Times “Are the dice fair?” on a long log: `.venv/bin/python -m benchmarks.dice_chart`."""

from statistics import median
from timeit import timeit

from benchmarks import rig

ENTRIES = 100_000
RUNS = 5


def measure() -> None:
    from benchmarks import sample_data  # needs Django set up

    campaign = sample_data.campaign_of_exchanges(ENTRIES)
    for role, count in sample_data.dice_counters(campaign).items():
        first, *later = (timeit(count, number=1) * 1000 for _ in range(1 + RUNS))
        print(f"{role}: {count():,} dice, first {first:.0f} ms, then {median(later):.0f} ms")


if __name__ == "__main__":
    with rig.scratch_folder() as folder, rig.database(folder):
        measure()
