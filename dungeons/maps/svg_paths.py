"""SVG path data for floors, walls and hatching. All of it is in whole units, to keep it short."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, pairwise
from math import cos, hypot, pi, sin, tau

from formats.map_shapes import Box, Cell, Cells, Run, rows_of

UNIT = 40  # to a cell
_HALF = UNIT // 2
# A wall is a cell, and the step from it to the other side.
Wall = tuple[Cell, Cell]


def floor_path(cells: Iterable[Cell], origin: Cell) -> str:
    return runs_path(rows_of(cells), origin)


def runs_path(runs: Iterable[Run], origin: Cell) -> str:
    rows = ((y - origin[1], x - origin[0], n) for y, x, n in runs)
    return "".join(f"M{x * UNIT} {y * UNIT}h{n * UNIT}v{UNIT}h{-n * UNIT}z" for y, x, n in rows)


def outline_path(cells: Cells, origin: Cell) -> str:
    """The same area as `floor_path`, but traced around its edge, so that it can be stroked."""
    onward: dict[Cell, list[Cell]] = defaultdict(list)
    for x, y in sorted(cells):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        beyond = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        for (start, end), neighbour in zip(pairwise(corners), beyond, strict=True):
            if neighbour not in cells:
                onward[start].append(end)
    path = ""
    for start, ends in onward.items():
        while ends:
            loop = [start, ends.pop()]
            while loop[-1] != start:
                loop.append(onward[loop[-1]].pop())
            path += f"M{(start[0] - origin[0]) * UNIT} {(start[1] - origin[1]) * UNIT}"
            for (dx, dy), run in groupby((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(loop)):
                path += f"{'h' if dx else 'v'}{(dx + dy) * len(list(run)) * UNIT}"
            path += "z"
    return path


def ellipse_path(box: Box, origin: Cell) -> str:
    x, y, w, h = box
    arc = f"a{w * _HALF} {h * _HALF} 0 1 1"
    left, middle = (x - origin[0]) * UNIT, (y - origin[1]) * UNIT + h * _HALF
    return f"M{left} {middle}{arc} {w * UNIT} 0{arc} {-w * UNIT} 0z"


def wall_path(walls: Iterable[Wall], origin: Cell) -> str:
    level, upright = [], []  # each as (place along its line, line)
    for (x, y), (dx, dy) in walls:
        if dy:
            level.append((x - origin[0], y - origin[1] + (dy > 0)))
        else:
            upright.append((y - origin[1], x - origin[0] + (dx > 0)))
    across = (f"M{x * UNIT} {y * UNIT}h{n * UNIT}" for y, x, n in rows_of(level))
    down = (f"M{x * UNIT} {y * UNIT}v{n * UNIT}" for x, y, n in rows_of(upright))
    return "".join((*across, *down))


def _scatter(x: int, y: int) -> int:
    """Looks random, but stays put when the rest of the map changes."""
    mixed = (x * 374761393 + y * 668265263) % 2**32
    return ((mixed ^ mixed >> 13) * 1274126177 >> 16) % 65536


def _tuft(number: int) -> str:
    """A few parallel pen strokes around a point."""
    angle, path, at = number * pi / 12 + 0.1, "", (0, 0)
    for stroke in (-1, 0, 1):
        length = 10 + _scatter(number, stroke) % 4
        middle = -sin(angle) * stroke * 6.4, cos(angle) * stroke * 6.4
        start, end = (
            (round(middle[0] + cos(angle) * n), round(middle[1] + sin(angle) * n))
            for n in (-length, length - 1)
        )
        path += f"m{start[0] - at[0]} {start[1] - at[1]}l{end[0] - start[0]} {end[1] - start[1]}"
        at = end
    return path.replace(" -", "-")


_TUFTS = [_tuft(number) for number in range(12)]


def hatch_path(walls: Iterable[Wall], rounds: Iterable[Box], floor: Cells, origin: Cell) -> str:
    """A band of tufts half a cell wide outside every wall, with a ragged second band.

    The tufts are scattered from the origin, since where a map lies on the grid can depend on
    its secrets.
    """
    left, top = origin
    near: set[Cell] = set()
    far: set[Cell] = set()
    for (x, y), (dx, dy) in walls:
        i, j = 2 * (x - left) + (2 if dx > 0 else dx), 2 * (y - top) + (2 if dy > 0 else dy)
        near.update((i + n * abs(dy), j + n * abs(dx)) for n in (-1, 0, 1, 2))
        far.update((i + dx + n * abs(dy), j + dy + n * abs(dx)) for n in (0, 1))
    spots = {
        spot
        for spot in near | {s for s in far if _scatter(*s) % 5 < 2}
        if (spot[0] // 2 + left, spot[1] // 2 + top) not in floor
    }
    for x, y, w, h in ((x - left, y - top, w, h) for x, y, w, h in rounds):
        steps = round(hypot(w, h) * 9)
        for n in range(steps):
            for out in (0.2, 0.6, 1.4)[: 2 + (_scatter(n, x) % 4 == 0)]:
                across, down = (w + out) * cos(n * tau / steps), (h + out) * sin(n * tau / steps)
                spots.add((int((2 * x + w + across) // 1), int((2 * y + h + down) // 1)))

    def tuft(i: int, j: int) -> str:
        # Neighbours lie roughly across each other, as a pen would weave them.
        number = (_scatter(i, j) // 5 % 4 + 6 * ((i + j) % 2) + _scatter(i // 4, j // 4) % 6) % 12
        return f"M{i * _HALF + 10} {j * _HALF + 10}{_TUFTS[number]}"

    return "".join(tuft(*spot) for spot in sorted(spots))
