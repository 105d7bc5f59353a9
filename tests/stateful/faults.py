"""What a check finds, and the check that nothing breaks."""

import logging
import traceback
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Fault(NamedTuple):
    kind: str  # the same wherever one cause shows itself, so it holds no ids
    detail: str


class _Keeper(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@contextmanager
def errors_logged():
    logging.root.addHandler(keeper := _Keeper())
    try:
        yield keeper.records
    finally:
        logging.root.removeHandler(keeper)


def crash(error):
    """Named for the last place in the project that it passed through."""
    places = [
        f"{path.relative_to(ROOT)} {frame.name}"
        for frame in traceback.extract_tb(error.__traceback__)
        if (path := Path(frame.filename)).is_relative_to(ROOT) and "site-packages" not in path.parts
    ]
    detail = "".join(traceback.format_exception(error, limit=-8))
    return Fault(f"error: {type(error).__name__} in {places[-1] if places else 'Django'}", detail)


def breakage(status, text, errors):
    if errors:
        for record in errors:
            if record.exc_info:
                yield crash(record.exc_info[1])
            else:
                yield Fault(f"error: logged by {record.name}", record.getMessage())
    elif status >= 500:
        yield Fault(f"error: status {status}", text[:300])
    elif "An entry that cannot be shown" in text:
        yield Fault("error: an entry that cannot be shown", "")
