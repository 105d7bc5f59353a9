"""Times export and import on SQLite: `.venv/bin/python -m benchmarks.archives`."""

import time
from io import BytesIO

from benchmarks import rig


def measure() -> None:
    from benchmarks.campaigns import lengthen_log, new_table
    from highdie.archive.reading import Import
    from highdie.archive.writing import write_archive

    for entries in (10_000, 100_000):
        campaign = new_table()
        lengthen_log(campaign, entries)
        began = time.perf_counter()
        write_archive(campaign, file := BytesIO())
        written = time.perf_counter()
        steps = len(list(Import(file, campaign.gm)))
        print(
            f"{entries:>7} entries: export {written - began:5.1f} s, "
            f"import {time.perf_counter() - written:5.1f} s in {steps} steps, "
            f"{len(file.getvalue()) / 2**20:.1f} MB"
        )


if __name__ == "__main__":
    with rig.scratch_folder() as folder, rig.database(folder):
        measure()
