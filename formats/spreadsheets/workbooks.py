"""The rows of each sheet of an xlsx, ods or xls file.

calamine holds every cell between a sheet's corners, and aborts when memory runs out. A file of a
few kilobytes can ask for gigabytes, so it is read in a process whose memory and time are limited.
"""

import json
import subprocess
import sys
import threading

from formats.plain_text import MAX_FILE
from formats.random_tables.rows import MAX_ROWS
from formats.spreadsheets import workbook_process
from formats.spreadsheets.workbook_process import DAMAGED, NumberedRow
from rulebook.refusal import Refusal, gettext_noop

_MAX_SECONDS = 10
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_one_at_a_time = threading.Lock()


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def _too_large() -> Refusal:
    return Refusal(
        gettext_noop(
            "That workbook is too large once unpacked. "
            "Copy the table, of at most %(most)s rows, into a new one."
        ),
        most=f"{MAX_ROWS:,}",
    )


def read_workbook(data: bytes, most_rows: int) -> dict[str, list[NumberedRow]]:
    """By name, without hidden sheets, empty sheets or empty rows."""
    command = [sys.executable, "-P", workbook_process.__file__, str(most_rows), str(MAX_FILE)]
    try:
        with _one_at_a_time:
            done = subprocess.run(command, input=data, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if done.returncode == DAMAGED:
        raise Refusal(
            gettext_noop(
                "That file is damaged, locked with a password, or not a workbook. "
                "Save it as xlsx or CSV and try again."
            )
        )
    if done.returncode == 1:  # Python's own failure, which is not the file's fault
        raise RuntimeError(done.stderr.decode(errors="replace"))
    if done.returncode:
        raise _too_large()
    sheets: dict[str, list[NumberedRow]] = json.loads(done.stdout)
    if not sheets:
        raise Refusal(gettext_noop("That workbook is empty."))
    return sheets
