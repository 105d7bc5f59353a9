"""Writing a file so that it is either whole or not there."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rulebook.refusal import Refusal


@contextmanager
def written_whole(path: Path, *, replace: bool) -> Iterator[Path]:
    """Gives a draft to fill, which only this user can read."""
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Give the name of a file.")
    if path.exists() and not replace:
        raise Refusal(f"{path} exists. Choose another name, or add --force to replace it.")
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(prefix=".highdie-", dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    if os.name == "posix":  # the new name is not durable until its folder is
        handle = os.open(path.parent, os.O_RDONLY)
        try:
            with suppress(OSError):  # some network drives cannot
                os.fsync(handle)
        finally:
            os.close(handle)
