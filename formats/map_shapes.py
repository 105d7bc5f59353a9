"""What a map is made of, on a grid whose y runs down the page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

SIZE = 200  # cells each way
PICTURE_CELL = 26  # pixels
Cell = tuple[int, int]
Cells = frozenset[Cell]
Box = tuple[int, int, int, int]  # x, y, width, height
Run = tuple[int, int, int]  # y, x, length
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
FITTINGS = ("stairs", "water", "columns", "corner_columns", "ways_in")  # of the `Features`


def box_of(cells: Iterable[Cell]) -> Box:
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def cells_in(box: Box) -> list[Cell]:
    x, y, w, h = box
    return [(i, j) for j in range(y, y + h) for i in range(x, x + w)]


def shifted(cells: Iterable[Cell], dx: int, dy: int) -> Cells:
    return frozenset((x + dx, y + dy) for x, y in cells)


def rows_of(cells: Iterable[Cell]) -> Iterator[Run]:
    ordered = enumerate(sorted({(y, x) for x, y in cells}))
    for _line, run in groupby(ordered, lambda item: (item[1][0], item[1][1] - item[0])):
        first, *rest = (place for _n, place in run)
        yield *first, len(rest) + 1


class Outline(StrEnum):
    RECT = "rect"
    ROUND = "round"
    IRREGULAR = "irregular"
    PIN = "pin"  # marks a place on a picture, and has no floor


@dataclass(frozen=True, slots=True)
class Shape:
    """A room's floor."""

    form: Outline
    box: Box
    own_cells: Cells = frozenset()  # of an irregular one

    @staticmethod
    def of_cells(cells: Iterable[Cell]) -> "Shape":
        cells = frozenset(cells)
        box = box_of(cells)
        if len(cells) == box[2] * box[3]:
            return Shape(Outline.RECT, box)
        return Shape(Outline.IRREGULAR, box, cells)

    @staticmethod
    def pin(cell: Cell) -> "Shape":
        return Shape(Outline.PIN, (*cell, 1, 1))

    def cells(self) -> Cells:
        if self.form in (Outline.IRREGULAR, Outline.PIN):
            return self.own_cells
        x, y, w, h = self.box
        if self.form is Outline.RECT:
            return frozenset(cells_in(self.box))
        return frozenset(
            (i, j)
            for i, j in cells_in(self.box)
            if ((2 * (i - x) + 1) / w - 1) ** 2 + ((2 * (j - y) + 1) / h - 1) ** 2 <= 1
        )

    def squares(self) -> Cells:
        """Its cells, and the corners that a round room leaves."""
        return frozenset(cells_in(self.box)) if self.form is Outline.ROUND else self.cells()

    def shifted(self, dx: int, dy: int) -> "Shape":
        x, y, w, h = self.box
        return Shape(self.form, (x + dx, y + dy, w, h), shifted(self.own_cells, dx, dy))

    def fitted_to(self, box: Box) -> "Shape":
        """Moved and stretched."""
        if self.form is Outline.PIN:
            return Shape.pin(box[:2])
        if self.form is not Outline.IRREGULAR:
            return replace(self, box=box)
        (x, y, w, h), (to_x, to_y, to_w, to_h) = self.box, box

        def source(i: int, j: int) -> Cell:
            across, down = 2 * (i - to_x) + 1, 2 * (j - to_y) + 1
            return x + across * w // (2 * to_w), y + down * h // (2 * to_h)

        cells = [cell for cell in cells_in(box) if source(*cell) in self.own_cells]
        return Shape.of_cells(cells or cells_in(box))


class Door(StrEnum):
    PLAIN = "plain"
    LOCKED = "locked"
    SECRET = "secret"
    ARCHWAY = "archway"
    PORTCULLIS = "portcullis"


@dataclass(frozen=True, slots=True)
class Features:
    """Everything but the rooms. A door takes a whole cell, and so is a piece of corridor too."""

    corridors: Cells = frozenset()
    doors: tuple[tuple[Cell, Door], ...] = ()
    stairs: Cells = frozenset()
    water: Cells = frozenset()
    columns: Cells = frozenset()
    corner_columns: Cells = frozenset()  # each at its cell's top left, as imported maps have them
    ways_in: Cells = frozenset()  # where the players' page starts from

    def shifted(self, dx: int, dy: int) -> "Features":
        layers = {name: shifted(getattr(self, name), dx, dy) for name in ("corridors", *FITTINGS)}
        doors = tuple(sorted(((x + dx, y + dy), kind) for (x, y), kind in self.doors))
        return Features(doors=doors, **layers)


@dataclass(frozen=True, slots=True)
class MapRoom:
    id: int
    key: str
    shape: Shape


@dataclass(frozen=True, slots=True)
class Map:
    rooms: tuple[MapRoom, ...]
    features: Features
