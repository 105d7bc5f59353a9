"""Where things are kept: the user's data, and the templates and static files that ship."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATA_DIR_VARIABLE = "HIGHDIE_DATA_DIR"
DATABASE = "highdie.sqlite3"

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside this package; a checkout has them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _SHIPPED / "templates"
STATIC = _SHIPPED / "static"


def data_dir() -> Path:
    chosen = os.environ.get(DATA_DIR_VARIABLE)
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("highdie", False)
