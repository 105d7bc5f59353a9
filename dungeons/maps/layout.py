"""How a map's pieces join up: which cell is whose, and where the walls and openings are."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import count, takewhile

from formats.map_shapes import STEPS, Cell, Cells, Door, Map, shifted


def run_through(cell: Cell, dx: int, dy: int, belongs: Callable[[Cell], bool]) -> Cells:
    def onward(sign: int) -> Iterator[Cell]:
        return takewhile(belongs, ((cell[0] + n * dx, cell[1] + n * dy) for n in count(0, sign)))

    return frozenset([*onward(1), *onward(-1)])


class Layout:
    def __init__(self, plan: Map, rock: Cells = frozenset()) -> None:
        """`rock` is taken for solid whatever the plan says, as an unfound secret door is."""
        self.plan, self.rock = plan, rock
        self.doors = {cell: kind for cell, kind in plan.features.doors if cell not in rock}
        self.door_cells = frozenset(self.doors)
        self.room_at: dict[Cell, int] = {}
        for room in plan.rooms:
            self.room_at.update(dict.fromkeys(room.shape.cells() - self.door_cells, room.id))
        drawn = (plan.features.corridors | plan.features.stairs) - rock
        self.passages = (drawn - self.room_at.keys()) | self.door_cells
        self.floor = self.passages | self.room_at.keys()
        self.runs_across = {cell: self._runs_across(cell) for cell in self.doors}

    def _runs_across(self, cell: Cell) -> bool:
        """Whether one walks through a door left to right: the way that joins different places."""

        def joins(dx: int, dy: int) -> tuple[int, bool]:
            ends = (cell[0] + dx, cell[1] + dy), (cell[0] - dx, cell[1] - dy)
            on_floor = sum(end in self.floor and end not in self.doors for end in ends)
            return on_floor, self.room_at.get(ends[0]) != self.room_at.get(ends[1])

        return joins(1, 0) >= joins(0, 1)

    def is_open(self, a: Cell, b: Cell) -> bool:
        """For two cells side by side."""
        if a not in self.floor or b not in self.floor:
            return False
        if a in self.rock or b in self.rock:  # on a room's own floor, where it is a wall
            return self.room_at.get(a) == self.room_at.get(b)
        if any(cell in self.doors and self.runs_across[cell] != (a[1] == b[1]) for cell in (a, b)):
            return False
        if (a in self.passages) == (b in self.passages):
            return self.room_at.get(a) == self.room_at.get(b)
        # A corridor opens into a room that it heads for, not one that it merely runs beside.
        (x, y), (room_x, room_y) = (a, b) if a in self.passages else (b, a)
        dx, dy = room_x - x, room_y - y
        beside = {(x + dy, y + dx), (x - dy, y - dx)} & self.passages
        return (x, y) in self.doors or (x - dx, y - dy) in self.passages or not beside

    def ways_from(self, cell: Cell) -> Iterator[Cell]:
        x, y = cell
        return (to for dx, dy in STEPS if self.is_open(cell, to := (x + dx, y + dy)))

    def flood(self, start: Cell, within: Cells) -> Cells:
        found, edge = {start}, [start]
        while edge:
            new = [to for to in self.ways_from(edge.pop()) if to in within and to not in found]
            found.update(new)
            edge += new
        return frozenset(found)

    def pieces(self, cells: Cells) -> list[Cells]:
        """Those cells, grouped by which can be walked between."""
        left, found = set(cells), []
        for cell in sorted(cells):
            if cell in left:
                found.append(self.flood(cell, cells))
                left -= found[-1]
        return found

    def whole_door(self, cell: Cell) -> Cells:
        """A door across a wide corridor is a row of cells."""
        dx, dy = (0, 1) if self.runs_across[cell] else (1, 0)
        return run_through(cell, dx, dy, lambda to: self.doors.get(to) is self.doors[cell])

    def doorway_at(self, cell: Cell) -> Cells:
        """Where a tap means a door to go: just outside a room, and across the corridor's width."""
        if cell in self.room_at:
            cell = next((to for to in self.ways_from(cell) if to in self.passages), cell)
        if cell not in self.passages:
            return frozenset([cell])
        walled = []
        for dx, dy in ((1, 0), (0, 1)):
            run = run_through(cell, dx, dy, self.passages.__contains__)
            if self.room_at.keys().isdisjoint(shifted(run, dx, dy) | shifted(run, -dx, -dy)):
                walled.append(run)
        across = min(walled, key=len, default=frozenset([cell]))
        # At a bend or a crossing both runs are long, and the door is the one cell.
        return across if self._is_as_wide_beside(across) else frozenset([cell])

    def _is_as_wide_beside(self, cells: Cells) -> bool:
        rows = (shifted(cells, dx, dy) for dx, dy in STEPS)
        return any(row.isdisjoint(cells) and row <= self.floor for row in rows)

    @cached_property
    def shut(self) -> Cells:
        """The doors that cannot be seen through."""
        return frozenset(cell for cell, kind in self.doors.items() if kind is not Door.ARCHWAY)

    @cached_property
    def stretches(self) -> list[Cells]:
        """The corridors, cut at the doors."""
        return self.pieces(self.passages - self.shut)
