"""Secret doors, and the passages that would give them away by ending in a blank wall."""

from collections.abc import Iterator

from dungeons.maps.layout import Layout, run_through
from formats.map_shapes import Cell, Cells, Door, Features


def secret_doors(features: Features) -> Cells:
    return frozenset(cell for cell, kind in features.doors if kind is Door.SECRET)


def _dead_end(whole: Layout, cell: Cell, left: set[Cell], widest: int) -> Cells:
    """The row across a passage, through this cell, if the passage goes on to one side at most."""
    exits = whole.plan.features.stairs | whole.plan.features.ways_in
    for dx, dy in ((1, 0), (0, 1)):
        row = run_through(cell, dx, dy, lambda to: to in left and to in whole.passages)
        if len(row) > widest or row & exits:
            continue
        sides = {
            (to[0] - x, to[1] - y)
            for x, y in row
            for to in whole.ways_from((x, y))
            if to in left and to not in row
        }
        if len(sides) < 2 and sides.isdisjoint({(dx, dy), (-dx, -dy)}):
            return row
    return frozenset()


def _beside(whole: Layout, cells: Cells) -> Iterator[Cell]:
    return (to for cell in sorted(cells) for to in whole.ways_from(cell) if to in whole.passages)


def approaches(whole: Layout, doors: Cells) -> Cells:
    """The passages that lead only to these doors, found by walking back from each to a junction."""
    left = set(whole.floor - doors)
    edge = [
        (to, len(whole.whole_door(door)))
        for door in sorted(doors)
        for to in _beside(whole, frozenset([door]))
    ]
    while edge:
        cell, widest = edge.pop()
        if cell in left and (row := _dead_end(whole, cell, left, widest)):
            left -= row
            edge += [(to, widest) for to in _beside(whole, row)]
    return whole.floor - doors - left
