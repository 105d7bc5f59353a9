"""The sheets of an xlsx file, each as CSV."""

import csv
import re
import warnings
from collections.abc import Iterable
from datetime import date
from io import BytesIO, StringIO
from zipfile import ZipFile

from formats.plain_text import MAX_FILE
from formats.random_tables.rows import MAX_ROWS
from rulebook.refusal import Refusal, gettext_noop

# A small file can unpack to a vast one, or name a cell a million rows down, or one long text often.
_MAX_UNPACKED = 20 * 2**20
_MAX_TAGS = 600_000
_MAX_STYLES = 20_000
_MAX_SHEETS = 40
_MAX_CELLS = 2_000_000  # with the empty ones in between
_ROWS_READ = MAX_ROWS + 100  # enough for the reader to see that there are too many
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_SHEET = re.compile(rb"[<:]sheet\s")
_STYLE = re.compile(rb"[<:](?:xf|dxf|font|fill|border|cellStyle)[\s/>]")


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLD_EXCEL))


def _too_large() -> Refusal:
    return Refusal(
        gettext_noop(
            "That workbook is too large once unpacked. "
            "Copy the table, of at most %(most)s rows, into a new one."
        ),
        most=f"{MAX_ROWS:,}",
    )


def _check_size(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > _MAX_UNPACKED or len(parts) > 1000:
            raise _too_large()
        unpacked = []
        for part in parts:
            with archive.open(part) as file:
                unpacked.append(file.read(part.file_size))
    markup = b"".join(unpacked)
    if (
        markup.count(b"<") - markup.count(b"</") > _MAX_TAGS
        or len(_SHEET.findall(markup)) > _MAX_SHEETS
        or len(_STYLE.findall(markup)) > _MAX_STYLES
    ):
        raise _too_large()


def _as_text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r", "")


def _written(sheets: Iterable[tuple[str, Iterable[tuple[object, ...]]]]) -> dict[str, str]:
    found, cells, size = {}, 0, 0
    for name, rows in sheets:
        writer, filled, blank = csv.writer(text := StringIO(), lineterminator="\n"), 0, 0
        for row in rows:
            cells += len(row) + 1
            words = [_as_text(value) for value in row] if row else []
            size += sum(map(len, words))
            if cells > _MAX_CELLS or size > MAX_FILE:
                raise _too_large()
            if not any(words):
                blank += 1
                continue
            text.write("\n" * blank)
            writer.writerow(words)
            filled, blank = filled + 1, 0
            if filled > _ROWS_READ:
                break
        if filled:
            found[name] = f"sep=,\n{text.getvalue()}"
    return found


def as_csv(data: bytes) -> dict[str, str]:
    """By name, without those that are hidden or empty."""
    from openpyxl import load_workbook  # slow to import, and seldom needed

    try:
        _check_size(data)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in shown:
                sheet.reset_dimensions()  # some programs state them wrongly
            found = _written((sheet.title, sheet.iter_rows(values_only=True)) for sheet in shown)
    except Refusal:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise Refusal(
            gettext_noop(
                "That file is damaged, locked with a password, or not an xlsx workbook. "
                "Save it as xlsx or CSV and try again."
            )
        ) from None
    if not found:
        raise Refusal(gettext_noop("That workbook is empty."))
    return found
