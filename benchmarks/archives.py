"""Times export and import on SQLite: `.venv/bin/python -m benchmarks.archives`."""

from time import perf_counter

from benchmarks import rig


def measure() -> None:
    from benchmarks import sample_data  # needs Django set up

    for entries in (10_000, 100_000):
        sample_data.lengthen_log(campaign := sample_data.new_campaign(), entries)
        began = perf_counter()
        archive = sample_data.export(campaign)
        written = perf_counter()
        sample_data.import_(archive)
        print(
            f"{entries:>7} entries: export {written - began:5.1f} s, "
            f"import {perf_counter() - written:5.1f} s, {len(archive) / 2**20:.1f} MB"
        )


if __name__ == "__main__":
    with rig.scratch_folder() as folder, rig.database(folder):
        measure()
