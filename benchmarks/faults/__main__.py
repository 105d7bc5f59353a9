import argparse
import asyncio
import subprocess
import sys
from contextlib import closing, nullcontext
from dataclasses import astuple
from pathlib import Path

from benchmarks import rig
from benchmarks.faults import disk

_COLUMNS = ("acknowledged", "retried", "lost", "doubled", "wrong screens", "wrong numbers")


def _row(label: str, cells: tuple[object, ...]) -> None:
    print(f"{label:<44}", *(f"{cell!s:>13}" for cell in cells), flush=True)


async def _run(errors: Path, folder: Path, postgres: rig.Postgres | None, short: bool) -> bool:
    from benchmarks import sample_data  # these need Django set up
    from benchmarks.faults.kinds import Faults
    from benchmarks.faults.workload import WRITERS, Workload

    campaign, sound = sample_data.new_campaign(WRITERS), True
    async with rig.highdie(errors, workers=2 if postgres else 1) as server:
        with closing(Workload(campaign, server.port)) as workload:
            faults = Faults(workload, server, postgres, folder, short)
            _row("PostgreSQL, two workers" if postgres else "SQLite", _COLUMNS)
            for fault in [
                faults.killed,
                *([faults.database_restarted] if postgres else []),
                faults.disk_full,
                faults.never_reading,
                faults.stalled_uploads,
            ]:
                workload.begin()
                done = await fault()
                await workload.see_progress()
                audit = await workload.end()
                _row(f"  {done}", astuple(audit))
                sound &= audit.sound
    return sound


def main() -> None:
    parser = argparse.ArgumentParser(prog="make faults")
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    parser.add_argument("--here", choices=["mount", "limit"], help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.here:
        # A process for each, since Django is set up only once.
        mount = disk.can_mount()
        again = [*disk.PRIVATE * mount, sys.executable, "-m", "benchmarks.faults", *sys.argv[1:]]
        again += ["--here", "mount" if mount else "limit", "--database"]
        kinds = [options.database] if options.database else ["sqlite", "postgresql"]
        failed = [kind for kind in kinds if subprocess.run([*again, kind]).returncode]
        print(f"Failed on {' and '.join(failed)}." if failed else "Nothing was lost or doubled.")
        sys.exit(bool(failed))
    with (
        rig.scratch_folder() as errors,
        rig.scratch_folder() as folder,
        disk.small(folder) if options.here == "mount" else nullcontext(),
        rig.database(folder, options.database) as postgres,
    ):
        run = _run(errors, folder, postgres, options.short)
        sys.exit(not asyncio.run(asyncio.wait_for(run, 900)))


main()
