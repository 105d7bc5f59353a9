"""Writing CSV whose cells stay text in a spreadsheet, and reading such cells back."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO

# What a spreadsheet would take for a formula or a date, behind any guards that it has already.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠]|\d\d?[-/]\d\d?\Z)")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def as_csv(rows: Iterable[Iterable[str | int]]) -> Iterator[str]:
    """A line at a time, after the mark by which Excel knows UTF-8."""
    yield "\ufeff"
    for row in rows:
        # Quoted, so that a spreadsheet that splits at semicolons makes no new cell of the rest.
        writer = csv.writer(line := StringIO(), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)
        yield line.getvalue()
