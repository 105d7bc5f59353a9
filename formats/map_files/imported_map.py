"""An imported map. It travels to the browser and back beside its key, so it is checked again."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from cattrs import BaseValidationError
from cattrs.preconf.json import make_converter

from formats.map_files.json_values import one_line
from formats.map_shapes import FITTINGS, SIZE, Box, Features, Map, MapRoom, Outline, Shape, box_of
from formats.room_keys.key import MAX_NOTES, check_room_count
from formats.room_keys.lines import is_key
from rulebook.refusal import Refusal, gettext_noop

MAX_PACKED = 750_000  # bytes; with the key, it must fit in one request
_converter = make_converter(
    omit_if_default=True,
    detailed_validation=False,
    unstruct_collection_overrides={frozenset: sorted},
)


@dataclass(frozen=True)
class ImportedMap:
    shapes: dict[str, Shape]  # by key
    features: Features
    notes: dict[str, list[str]] = field(default_factory=dict)  # when too long to edit as text

    def plan(self) -> Map:
        rooms = (MapRoom(n, key, shape) for n, (key, shape) in enumerate(self.shapes.items()))
        return Map(tuple(rooms), self.features)

    def floor_cells(self) -> int:
        """A round room counts as the square that it is set in, as it does in the files."""
        squares = (shape.squares() for shape in self.shapes.values())
        drawn = self.features
        return len(drawn.corridors.union(drawn.stairs, dict(drawn.doors), *squares))


def too_large(width: int, height: int) -> Refusal:
    return Refusal(
        gettext_noop(
            "This map is %(width)s by %(height)s cells, and the most is %(most)s by %(most)s."
        ),
        width=width,
        height=height,
        most=SIZE,
    )


def check_area(boxes: Iterable[Box]) -> None:
    """Before any is turned into cells. Caves' boxes overlap, so there is room to spare."""
    area = 0
    for _x, _y, w, h in boxes:
        if max(w, h) > SIZE:
            raise too_large(w, h)
        area += w * h
    if area > 4 * SIZE**2:
        raise Refusal(
            gettext_noop("This map has more floor than fits in %(most)s by %(most)s cells."),
            most=SIZE,
        )


def pack(chart: ImportedMap) -> str:
    packed = json.dumps(_converter.unstructure(chart), separators=(",", ":"))
    if len(packed) > MAX_PACKED:
        raise Refusal(
            gettext_noop("This map and its notes come to more than %(most)s KB once read."),
            most=MAX_PACKED // 1000,
        )
    return packed


def _is_sound(chart: ImportedMap) -> bool:
    features = chart.features
    cells = [*features.corridors, *dict(features.doors)]
    cells += [cell for name in FITTINGS for cell in getattr(features, name)]
    for key, shape in chart.shapes.items():
        x, y, w, h = shape.box
        cells += [(x, y), (x + w - 1, y + h - 1)]
        own = box_of(shape.own_cells) if shape.own_cells else None
        if not is_key(key) or min(w, h) < 1:
            return False
        if own != (shape.box if shape.form is Outline.IRREGULAR else None):
            return False
    return all(0 <= place < SIZE for cell in cells for place in cell) and all(
        len("\n".join(lines)) <= MAX_NOTES and all(line == one_line(line) for line in lines)
        for lines in chart.notes.values()
    )


def unpack(packed: str) -> ImportedMap:
    damaged = Refusal(gettext_noop("The map was damaged on its way back. Open its file again."))
    try:
        chart = _converter.loads(packed, ImportedMap)
    except (
        ArithmeticError,
        AttributeError,
        BaseValidationError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ):
        raise damaged from None
    check_room_count(len(chart.shapes))
    if not _is_sound(chart):
        raise damaged
    check_area(shape.box for shape in chart.shapes.values())
    return chart
