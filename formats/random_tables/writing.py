"""A random table as CSV."""

from collections.abc import Iterator

from formats.spreadsheets import csv_writing
from rulebook.random_tables import TableRow, usual_dice


def table_as_csv(name: str, dice: str, rows: list[TableRow]) -> Iterator[str]:
    """No spreadsheet takes “1 to 2” for a date."""
    cells = ((r.low if r.low == r.high else f"{r.low} to {r.high}", r.text) for r in rows)
    return csv_writing.as_csv([(dice or usual_dice(rows), name), *cells])
