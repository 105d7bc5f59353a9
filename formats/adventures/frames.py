"""The boxes and sidebars that lines are printed in."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from formats.adventures.page import Box, Line, around

# In points.
_THICKEST_STROKE = 4
_NARROWEST, _LOWEST = 60, 18
_MOST = 200


def framed(lines: list[Line], shapes: list[Box]) -> list[Line]:
    """Each with the smallest box that holds it."""
    boxes = {*shapes, *_stroked(shapes)}
    large = (box for box in boxes if box.width > _NARROWEST and box.height > _LOWEST)
    frames: dict[Line, Box] = {}
    for box in sorted(large, key=lambda box: (-box.area, box))[:_MOST]:
        outer = box.grown(_THICKEST_STROKE)
        touched = [line for line in lines if box.overlaps(line.box)]
        # Not a shaded heading, the page's border, or a cell of a table whose rows run across it.
        if 1 < len(touched) < 0.7 * len(lines) and all(outer.holds(line.box) for line in touched):
            frames |= dict.fromkeys(touched, box)
    return [replace(line, frame=frames.get(line)) for line in lines]


def _stroked(shapes: list[Box]) -> Iterator[Box]:
    """Many programs draw a box's sides one by one."""
    sides: dict[tuple[int, int], list[Box]] = defaultdict(list)
    for shape in shapes:
        if shape.width <= _THICKEST_STROKE and shape.height > _LOWEST:
            sides[round(shape.top), round(shape.bottom)].append(shape)
    for level in sides.values():
        yield from map(around, pairwise(sorted(level)))
