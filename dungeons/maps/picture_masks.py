"""Which pixels of a dungeon's picture a sight takes in."""

from dungeons.maps.sight import Sight
from dungeons.maps.svg_paths import UNIT, ellipse_path, floor_path, runs_path
from formats.map_shapes import PICTURE_CELL, Box, box_of


def mask_of(sight: Sight) -> tuple[str, Box]:
    """An SVG as `pictures.masked` reads it, and the part of the picture that it lies over."""
    x, y, w, h = box_of(sight.cells)
    rounds, fog, origin = sight.round_rooms(), sight.fog, (x, y)
    outlined = (c for c in sight.cells - fog.cleared if sight.layout.room_at.get(c) not in rounds)
    layers = (
        ("#f00", runs_path(fog.cleared_runs, origin)),
        ("#ff0", floor_path(outlined, origin)),
        *(("#ff0", ellipse_path(box, origin)) for box in sorted(rounds.values())),
        ("#000", runs_path(fog.covered_runs, origin)),
    )
    paths = "".join(f'<path fill="{colour}" d="{path}"/>' for colour, path in layers)
    left, top, width, height = (n * PICTURE_CELL for n in (x, y, w, h))
    size = f'width="{width}" height="{height}" viewBox="0 0 {w * UNIT} {h * UNIT}"'
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges" {size}>{paths}</svg>'
    )
    return svg, (left, top, width, height)
