"""Static files, compressed and cached for good, with no `collectstatic` step."""

import hashlib
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from servestatic.compress import Compressor

from highdie.folders import STATIC


def fingerprint() -> str:
    """Goes in the folder's address, not each file's, so that modules can import each other."""
    digest = hashlib.sha256()
    for path in sorted(STATIC.rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def compressed_copy(data_dir: Path) -> Path:
    """The files with a minified `.gz` beside each text file, as ServeStatic wants them."""
    cache = data_dir / "cache"
    folder = cache / f"static-{fingerprint()}"
    if not folder.is_dir():
        cache.mkdir(exist_ok=True)
        # Built aside and renamed, so that a start cut short leaves no half of it.
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = shutil.copytree(STATIC, Path(scratch, "static"), copy_function=shutil.copyfile)
            compressor = Compressor(use_brotli=False, use_zstd=False, minify=True, quiet=True)
            for path in list(draft.rglob("*.*")):
                if path.suffix in (".css", ".js", ".svg"):
                    compressor.compress(path)
            with suppress(OSError):  # another server got there first
                draft.rename(folder)
    return folder
