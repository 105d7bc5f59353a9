"""The order in which a page's lines are read: down each column, between whatever spans them."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from formats.adventures.page import Box, Line, around

_GUTTER = 3  # points


class _Item(NamedTuple):
    box: Box
    line: Line | None = None  # none for the map, which only stands in the way
    drawn: int = -1


def in_reading_order(lines: list[Line], obstacles: Sequence[Box]) -> list[Line]:
    """`lines` come as they are drawn."""
    clear = [box for box in obstacles if not any(box.overlaps(line.box) for line in lines)]
    items = [*(_Item(line.box, line, n) for n, line in enumerate(lines)), *map(_Item, clear)]
    return _with_text_carried_on([item.line for item in _ordered(items) if item.line], lines)


def bands_of(boxes: Sequence[Box]) -> list[list[int]]:
    """Their indexes, in groups that a level stroke could pass between, from the top down."""
    bands: list[list[int]] = []
    bottom = float("-inf")
    for index in sorted(range(len(boxes)), key=lambda index: boxes[index].top):
        if boxes[index].top >= bottom:
            bands.append([])
        bands[-1].append(index)
        bottom = max(bottom, boxes[index].bottom)
    return bands


def _columns(items: list[_Item]) -> list[list[_Item]]:
    columns: list[list[_Item]] = []
    right = float("-inf")
    for item in sorted(items, key=lambda item: item.box.left):
        if item.box.left >= right + _GUTTER:
            columns.append([])
        columns[-1].append(item)
        right = max(right, item.box.right)
    return columns


def _ordered(items: list[_Item]) -> list[_Item]:
    parts = _columns(items)
    if len(parts) > 1 and _is_grid(parts):
        return sorted(items, key=lambda item: item.drawn)
    if len(parts) < 2:
        bands = [[items[n] for n in band] for band in bands_of([item.box for item in items])]
        start, end = _longest_gutter(bands)
        if start == end:
            return [item for band in bands for item in band]
        parts = [
            [item for band in part for item in band]
            for part in (bands[:start], bands[start:end], bands[end:])
        ]
    return [item for part in parts for item in _ordered(part)]


def _is_grid(columns: list[list[_Item]]) -> bool:
    """A table or a set of cards is drawn a row of cells at a time, and is read so too."""
    placed = sorted(
        (item.drawn, n, item.box) for n, items in enumerate(columns) for item in items if item.line
    )
    rows, bottom = 1, float("-inf")
    for (_, before, above), (_, column, box) in pairwise(placed):
        bottom = max(bottom, above.bottom)
        if column < before:
            if box.bottom <= bottom:
                return False
            rows += 1
    # With a row for every line, they are columns of prose that were drawn straight across.
    return 2 < rows < 0.7 * max(map(len, columns))


def _longest_gutter(bands: list[list[_Item]]) -> tuple[int, int]:
    """The run of bands that has the most on both sides of one gap."""
    best = 0, 0, 0
    for edge in sorted({item.box.left // 1 for band in bands for item in band}):
        crossed = [
            any(item.box.left < edge < item.box.right + _GUTTER for item in band) for band in bands
        ]
        start = 0
        for blocked, run in groupby(crossed):
            end = start + len(list(run))
            if not blocked:
                sides = [item.box.left < edge for band in bands[start:end] for item in band]
                if (score := min(sides.count(True), sides.count(False))) > best[0]:
                    best = score, start, end
            start = end
    return best[1:]


def _carries_on(before: list[Line], after: list[Line]) -> bool:
    last, first = before[-1], after[0]
    if last.box.shares_column(first.box) and 0 < first.box.top - last.box.bottom < last.style.size:
        return True
    if last.frame != first.frame or last.words[-1].style != first.words[0].style:
        return False
    above, below = (around(line.box for line in lines) for lines in (before[-4:], after[:4]))
    next_column = above.right <= below.left and first.box.bottom < last.box.top
    further_down = abs(above.left - below.left) < 2 and first.box.top > last.box.bottom
    return next_column or (further_down and first.text[0].islower())


def _with_text_carried_on(ordered: list[Line], drawn: list[Line]) -> list[Line]:
    """Where text flows on from one column to another, the order of drawing knows best."""
    next_drawn = dict(pairwise(drawn))
    runs: list[list[Line]] = []
    for line in ordered:
        if not runs or next_drawn.get(runs[-1][-1]) is not line:
            runs.append([])
        runs[-1].append(line)
    starting = {run[0]: run for run in runs}
    sequels = {
        run[-1]: sequel
        for run in runs
        if (line := next_drawn.get(run[-1], run[0])) is not run[0]
        and _carries_on(run, sequel := starting[line])
    }
    moved = {sequel[0] for sequel in sequels.values()}
    lines: list[Line] = []
    for run in runs:
        if run[0] not in moved:
            lines += run
            while lines[-1] in sequels:
                lines += sequels[lines[-1]]
    return lines
