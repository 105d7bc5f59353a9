"""Where things are kept: the user's data, and the templates and static files that ship."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

DATA_DIR_VARIABLE = "HIGHDIE_DATA_DIR"

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside this package; a checkout has them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _SHIPPED / "templates"
STATIC = _SHIPPED / "static"


def data_dir() -> Path:
    chosen = os.environ.get(DATA_DIR_VARIABLE)
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("highdie", False)


def secret_key(folder: Path) -> str:
    """The key that signs sign-ins, made at the first start and readable by this user alone."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / "secret-key"
    if not (path.exists() and path.read_text().strip()):
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
