"""A random table out of a spreadsheet or a pasted list."""

import re
from dataclasses import asdict, dataclass, field
from itertools import accumulate
from typing import Any

from formats.plain_text import tidy
from formats.private_labels import MENTION, is_private
from formats.random_tables.columns import (
    DICE,
    MAX_DICE_TEXT,
    TableColumns,
    as_meant,
    dice_in,
    find_columns,
    fit,
    kind_of,
)
from formats.random_tables.roll_ranges import Span, looks_like_span, read_spans
from formats.random_tables.rows import (
    BULLET,
    MAX_NUMBER,
    MAX_ROW,
    MAX_ROWS,
    as_ranges,
    check_length,
    normalized,
    numbers_of,
    range_of,
    too_many_rows,
    write_rows,
)
from formats.spreadsheets import grids
from formats.spreadsheets.grids import Grid, GridRow
from rulebook import random_tables
from rulebook.cliches import MAX_NAME
from rulebook.random_tables import USUAL_DICE, TableRow, read_dice, totals, usual_dice
from rulebook.refusal import Refusal, gettext_noop

_DICE_LINE = re.compile(r"dice: ?(.*)", re.IGNORECASE)
_NAME_LINE = re.compile(r"#{1,6} (.*)")
_UNDERLINE = re.compile(r"[-=_|: ]{3,}")
_ALONE = re.compile(r"(\d{1,4}(?: ?[-–] ?\d{1,4})?)[.):]?")
_OR_MORE = re.compile(r"\d{1,4}\+[.):] ")
_OWN_TEXT = re.compile(r"(?:# .*\n)?Dice: .*\n\n[-\d]+\.\s")
_TITLES = 5  # lines above a list, at most


@dataclass(slots=True)
class TableReading:
    name: str = ""
    dice: str = ""
    rows: list[TableRow] = field(default_factory=list)
    warnings: list[Refusal] = field(default_factory=list)
    more_columns: bool = False  # than rolls and results
    title_dice: str = ""  # those that a title mentions, which may have nothing to do with the rolls

    def add(self, number: int, span: Span, text: str) -> None:
        text = tidy(text).strip("| ")
        if len(text) > MAX_ROW or span[1] > MAX_NUMBER:
            raise Refusal(
                gettext_noop(
                    "Row %(row)s is too long or too high: a result holds at most %(most)s "
                    "characters, and rolls go up to %(highest)s."
                ),
                row=number,
                most=MAX_ROW,
                highest=MAX_NUMBER,
            )
        if MENTION.search(text):
            words = gettext_noop("Row %(row)s has private notes, but players see the whole result.")
            self.warnings.append(Refusal(words, row=number))
        if not text:
            self.warnings.append(Refusal(gettext_noop("Row %(row)s has no result."), row=number))
        self.rows.append(TableRow(*span, text))

    def in_turn(self, count: int) -> list[Span]:
        """For results without numbers: eleven under “2d6” run from 2 to 12."""
        rolled = totals(read_dice(self.dice, [])) if self.dice else []
        fitting = len(rolled) == count > 0 and rolled[0] >= 0
        return [(n, n) for n in (rolled if fitting else range(1, count + 1))]


def read_table(source: str | Grid, *, every_column: bool = False) -> TableReading:
    fitting: grids.Fit = fit
    if isinstance(source, str):
        # What `open_table` wrote is a list, whatever commas and bars its results hold.
        fitting = (lambda grid: 0) if _OWN_TEXT.match(source) else fit
        source = as_ranges(source)
    found, grid = TableReading(), grids.read_grid(source, fitting)
    columns = find_columns(grid) if grid.separator else None
    if columns and len(columns.header) > 1:
        _read_columns(found, grid, columns, every_column=every_column)
    else:
        _read_list(found, grid.lines)
    return _checked(found)


def table_flaws(found: TableReading) -> list[Refusal]:
    dice = read_dice(found.dice, found.rows)
    return random_tables.flaws(found.rows, dice) if len(found.rows) > 1 else []


def open_table(data: bytes) -> tuple[str, list[Refusal]]:
    """A file as text to edit. One that needs mending, or a choice of columns, keeps its cells."""
    source, warnings = grids.open_file(data, fit)
    grid = grids.read_grid(source, fit)
    try:
        found = read_table(source)
        if not found.more_columns:
            title = f"# {found.name}\n" if found.name else ""
            text = f"{title}Dice: {found.dice}\n\n{write_rows(found.rows)}\n"
            return text, warnings + found.warnings
    except Refusal:
        if not grid.lines:
            raise
    return grids.as_editable(source, grid), warnings


def summary(data: bytes) -> dict[str, Any]:
    source, warnings = grids.open_file(data, fit)
    found = read_table(source)
    warnings += found.warnings + table_flaws(found)
    return {"dice": found.dice, "rows": list(map(asdict, found.rows)), "warnings": warnings}


def _stated_dice(text: str) -> str:
    if len(text) > MAX_DICE_TEXT:
        words = gettext_noop("A table’s dice are written in at most %(most)s characters.")
        raise Refusal(words, most=MAX_DICE_TEXT)
    return read_dice(text, []).text


def _read_titles(found: TableReading, lines: list[GridRow]) -> None:
    for line in lines:
        text = tidy(" ".join(line.filled))
        if stated := _DICE_LINE.fullmatch(text):
            found.dice = dice_in(stated[1]) or _stated_dice(stated[1])
        elif (named := _NAME_LINE.fullmatch(text)) and not found.name:
            found.name, found.title_dice = named[1], dice_in(text)
        elif kind_of(text) or DICE.match(text):
            found.title_dice = found.title_dice or dice_in(text)
            if kind_of(text):
                found.dice = found.dice or dice_in(text)
            else:
                found.name = found.name or DICE.sub("", text, 1).strip(" :-–")
        elif not found.name:
            found.name, found.title_dice = text.strip("*_#: "), dice_in(text)
        else:
            found.warnings.append(grids.left_out(line))


def _is_heading(text: str) -> bool:
    return bool(_NAME_LINE.match(text) or _DICE_LINE.match(text)) or text.endswith(":")


def _titles(texts: list[str]) -> int:
    """How many lines at the top of a list are not results."""
    stated = 0
    for text in texts[: min(_TITLES, len(texts) - 1)]:
        named = kind_of(text) in ("roll", "result")
        if not (named or _is_heading(text)) or numbers_of([text])[0]:
            break
        stated += 1
    for start in range(stated, min(_TITLES + 1, len(texts) - 1)):
        if BULLET.match(texts[start]):
            return start if all(map(BULLET.match, texts[start:])) else stated
        numbers = numbers_of(texts[start:])
        if first := numbers[0]:
            low = range_of(first["low"], first["high"])[0]
            # “Fog” above “2. Rain” is a result, unless the numbers are those of two dice.
            last = numbers[-1]
            pair = last and (low, int(last["high"] or last["low"])) in USUAL_DICE
            return start if low != start - stated + 1 or pair else stated
    return stated


def _paired(lines: list[GridRow]) -> list[GridRow]:
    """A table copied from a page may come with each cell on a line of its own."""
    alone = [_ALONE.fullmatch(line.filled[0]) for line in lines]
    start = next((n for n, number in enumerate(alone[: _TITLES + 1]) if number), len(lines))
    numbers, results = alone[start::2], lines[start + 1 :: 2]
    if not (len(numbers) == len(results) > 1 and all(numbers)) or any(alone[start + 1 :: 2]):
        return lines
    if re.match(r"[-\d]+\. ", results[0].filled[0]):  # every other row is still empty
        return lines
    return lines[:start] + [
        GridRow(line.number, [f"{number[1]}. {line.filled[0]}"])
        for number, line in zip(filter(None, numbers), results, strict=True)
    ]


def _spread(lines: list[GridRow]) -> list[GridRow]:
    """A whole table run into one line, to save room: “1. Rats 2. Bats 3. Fog”."""
    if not 0 < len(lines) <= 2 or (lines[1:] and lines[0].filled[0][0].isdecimal()):
        return lines
    before, *parts = re.split(r"(?:^|[,;]? )(\d{1,2})[.):] ", lines[-1].filled[0])
    numbers, row = parts[::2], lines[-1].number
    if len(numbers) < 3 or numbers != [str(n + 1) for n in range(len(numbers))]:
        return lines
    results = [f"{n}. {text}" for n, text in zip(numbers, parts[1::2], strict=True)]
    return lines[:-1] + [GridRow(row, [text]) for text in (before, *results) if text]


def _read_list(found: TableReading, lines: list[GridRow]) -> None:
    lines = _spread(_paired([line for line in lines if not _UNDERLINE.fullmatch(line.filled[0])]))
    texts = [normalized(" ".join(line.filled)) for line in lines]
    start = _titles(texts)
    _read_titles(found, lines[:start])
    lines, texts = lines[start:], texts[start:]
    numbers = numbers_of(texts)
    words = [
        text[lead.end() :] if (lead := number or BULLET.match(text)) else text
        for text, number in zip(texts, numbers, strict=True)
    ]
    # Markdown lets every item of a list be numbered 1.
    if not any(numbers) or (len(numbers) > 1 and all(n and n[0] == "1. " for n in numbers)):
        for line, span, text in zip(lines, found.in_turn(len(lines)), words, strict=True):
            found.add(line.number, span, text)
        return
    numbered = [
        (line.number, "-".join(filter(None, number.group("low", "high"))))
        for line, number in zip(lines, numbers, strict=True)
        if number
    ]
    coming = read_spans(numbered)[0][::-1]
    for line, number, text in zip(lines, numbers, words, strict=True):
        following = found.rows[-1].high + 1 if found.rows else 1
        if number:
            found.add(line.number, coming.pop(), text)
        elif found.rows and coming and coming[-1][0] == following:
            # No number is free for it, so it is the rest of a line that a PDF broke.
            above = found.rows.pop()
            found.add(line.number, (above.low, above.high), f"{above.text} {text}")
            joined = gettext_noop("Row %(row)s has no number, so it was joined to the row above.")
            found.warnings.append(Refusal(joined, row=line.number))
        else:
            found.add(line.number, (following, following), text)
    if (dice := found.dice or found.title_dice) and _OR_MORE.match(lines[-1].filled[0]):
        last, most = found.rows.pop(), totals(read_dice(dice, []))[-1]
        found.add(lines[-1].number, (last.low, max(last.low, most)), last.text)


def _spans(
    found: TableReading, columns: TableColumns, body: list[GridRow], shift: int
) -> list[Span]:
    if columns.roll is None:
        return found.in_turn(len(body))
    typed = []
    for line in body:
        ends = [line.cells[n + shift] for n in (columns.roll, columns.to) if n is not None]
        typed.append((line.number, "-".join(end for end in ends if end.strip("-–—"))))
    rolled = totals(read_dice(found.dice, [])) if found.dice else None
    spans, warnings = read_spans(typed, (rolled[0], rolled[-1]) if rolled else None)
    found.warnings += warnings
    if not columns.weighted:
        return spans
    for line, (weight, other) in zip(body, spans, strict=True):
        if not 0 < weight == other:
            raise Refusal(
                gettext_noop("Row %(row)s: a weight is a whole number from 1 up."), row=line.number
            )
    highs = accumulate(weight for weight, _ in spans)
    return [(high - weight + 1, high) for high, (weight, _) in zip(highs, spans, strict=True)]


def _rows_of(found: TableReading, columns: TableColumns) -> list[GridRow]:
    """Without a header that comes again on each page, or a note under the table."""
    header = [cell.casefold() for cell in columns.header]
    body = [line for line in columns.body if [c.casefold() for c in line.cells] != header]
    notes = []
    while columns.roll is not None and body and not looks_like_span(body[-1].cells[columns.roll]):
        cell = body[-1].cells[columns.roll]
        if cell and body[-1].cells[columns.text] and not grids.plain(cell).startswith("total"):
            break
        notes.append(grids.left_out(body.pop()))
    found.warnings += reversed(notes)
    return body


def _read_columns(
    found: TableReading, grid: Grid, columns: TableColumns, *, every_column: bool
) -> None:
    header, text = columns.header, columns.text
    _read_titles(found, columns.above)
    named = (header[n] for n in (columns.roll, columns.to) if n is not None)
    found.dice = next(filter(None, map(dice_in, named)), found.dice)
    if kind_of(header[text]) != "result":
        found.name = found.name or tidy(header[text])
    body = _rows_of(found, columns)
    own = [n for n in (columns.roll, columns.to, text) if n is not None]
    # A long table is often set as two halves side by side, under the same headings.
    shifts = [0]
    if columns.roll is not None and header[columns.roll]:
        shifts += [
            shift
            for shift in range(max(own) - min(own) + 1, len(header) - max(own))
            if all(header[n + shift] == header[n] for n in own)
        ]
    used = {n + shift for n in own for shift in shifts}
    # Commas that nobody quoted cut a result into cells that have no heading.
    if grid.separator in ",;" and not any(header[text + 1 :]) and text == max(own):
        cut = [line for line in body if any(line.cells[text + 1 :])]
        if 0 < len(cut) < len(body):
            for line in cut:
                line.cells[text] = f"{grid.separator} ".join(filter(None, line.cells[text:]))
                words = gettext_noop("Row %(row)s has more cells than the rest. They were joined.")
                found.warnings.append(Refusal(words, row=line.number))
            used.update(range(text, len(header)))
    if private := [n for n, cell in enumerate(header) if n not in used and is_private(cell)]:
        words = gettext_noop("Players see a table’s results, so these were left out: %(names)s.")
        names = ", ".join(f"“{tidy(header[n])}”" for n in private)
        found.warnings.append(Refusal(words, names=names))
        used.update(private)
    unread = grids.columns_left_out(header, body, used)
    found.more_columns = bool(unread)
    others = [n for n in range(len(header)) if n not in used] if every_column else []
    found.warnings += [] if every_column else unread
    for shift in shifts:
        part = [line for line in body if any(line.cells[n + shift] for n in own)]
        if len(found.rows) + len(part) > MAX_ROWS:
            raise too_many_rows()
        for line, span in zip(part, _spans(found, columns, part, shift), strict=True):
            more = (
                f"{header[n]}: " * bool(header[n]) + line.cells[n] for n in others if line.cells[n]
            )
            found.add(line.number, span, " — ".join([line.cells[text + shift], *more]))


def _checked(found: TableReading) -> TableReading:
    if not found.rows:
        raise Refusal(gettext_noop("A table needs at least one row."))
    if len(found.rows) > MAX_ROWS:
        raise too_many_rows()
    check_length(write_rows(found.rows))
    ends = min(row.low for row in found.rows), max(row.high for row in found.rows)
    if found.title_dice and not found.dice:
        rolled = totals(read_dice(as_meant(found.title_dice, *ends), found.rows))
        found.dice = found.title_dice if (rolled[0], rolled[-1]) == ends else ""
    found.dice = as_meant(found.dice, *ends) or usual_dice(found.rows)
    if len(found.name) > MAX_NAME:
        words = gettext_noop("A name holds at most %(most)s characters, so this one was cut short.")
        found.warnings.append(Refusal(words, most=MAX_NAME))
    found.name = found.name[:MAX_NAME].strip()
    return found
