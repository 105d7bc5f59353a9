"""A disk that can be made full."""

import errno
import resource
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.rig import family

PRIVATE = ["unshare", "--mount"]  # so that the mount goes when the process does


def can_mount() -> bool:
    if not shutil.which("unshare"):
        return False
    return subprocess.run([*PRIVATE, "true"], capture_output=True).returncode == 0


@contextmanager
def small(folder: Path) -> Iterator[None]:
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=400m", "tmpfs", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder: Path) -> None:
    """Only ever for the file system that `small` made."""
    assert folder.is_mount()
    with (folder / "filler").open("ab", buffering=0) as filler:
        try:
            for _ in range(401):
                filler.write(bytes(2**20))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise


def limit_files(pid: int, size: int) -> None:
    """Without the right to mount, the nearest thing: no file may be written past this size."""
    for one in family(pid):
        with suppress(ProcessLookupError):
            resource.prlimit(one, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
