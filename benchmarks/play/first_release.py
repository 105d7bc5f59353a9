"""Highdie 0.1.0, from this repository's history, to be measured in turns with the present code."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path
from shutil import rmtree, unpack_archive

from benchmarks import rig
from benchmarks.clients import CampaignAccess

_COMMIT = "eb8a02f"
# With the packages that it pinned. Kept between runs, and gone with the virtual environment.
_HOME = Path(sys.prefix, "highdie-0.1.0")
_SOURCE, _PYTHON = _HOME / "source", _HOME / "bin" / "python"

# The names in this are 0.1.0's. It does there what `sample_data` does here.
_MAKE_CAMPAIGNS = """
import io, json, pathlib, sys
from benchmarks import rig
with rig.database(pathlib.Path(sys.argv[1])):
    from benchmarks import campaigns as sample
    from highdie.archive import reading, writing
    writing.write_archive(original := sample.new_table(), archive := io.BytesIO())
    for _ in range(int(sys.argv[2])):
        list(work := reading.Import(io.BytesIO(archive.getvalue()), original.gm))
        (copy := work.campaign).refresh_from_db()
        for place, seat in enumerate(copy.seats.all()):
            seat.device = sample.digest(sample._device(copy, place))
            seat.save()
        seats = sample.seats_at(copy, 0)
        print(json.dumps({
            "pk": copy.pk,
            "last_seq": copy.last_seq,
            "projector_path": sample.projector_of(copy, 0).home,
            "gm_cookie": sample.gm_of(copy, 0).cookie,
            "seats": [(seat.person.cookie, seat.exchange) for seat in seats],
            "troll_cliche": seats[0].foe_cliche,
        }))
"""


def _run(*command: str | Path, cwd: Path) -> None:
    subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True, timeout=600)


def _install() -> None:
    rmtree(_HOME, ignore_errors=True)
    _HOME.mkdir()
    packed = _HOME / "source.zip"
    _run("git", "archive", "--output", packed, _COMMIT, cwd=Path(__file__).parents[2])
    unpack_archive(packed, _SOURCE)
    _run(sys.executable, "-m", "venv", _HOME, cwd=_HOME)
    _run(_PYTHON, "-m", "pip", "install", "-c", "constraints.txt", "--editable", ".", cwd=_SOURCE)
    (_HOME / "installed").touch()


class FirstRelease:
    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        options = ["--host", "127.0.0.1", "--no-browser", "--data-dir", str(folder / "data")]
        self.server = rig.ServerProcess(folder, "highdie", *options, python=_PYTHON, cwd=_SOURCE)

    async def new_campaigns(self, count: int) -> list[CampaignAccess]:
        command = [str(_PYTHON), "-c", _MAKE_CAMPAIGNS, str(self._folder), str(count)]
        said = await asyncio.to_thread(subprocess.check_output, command, cwd=_SOURCE, timeout=600)
        return [CampaignAccess(**json.loads(line)) for line in said.splitlines()]


def find(folder: Path) -> FirstRelease | None:
    try:
        if not (_HOME / "installed").exists():
            print(f"Installing 0.1.0 in {_HOME}, once", file=sys.stderr)
            _install()
    except (OSError, subprocess.SubprocessError) as error:
        reason = str(getattr(error, "stderr", "") or error).strip()
        print(f"Not comparing with 0.1.0, which needs git and {_COMMIT}: {reason}", file=sys.stderr)
        return None
    return FirstRelease(folder / "first-release")
