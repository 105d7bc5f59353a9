"""What one stroke of the editor does to a map's features."""

from dataclasses import replace

from formats.map_shapes import FITTINGS, Cells, Door, Features, shifted

BRUSHES = ("corridors", "water", "stairs", "columns")
TOOLS = (*BRUSHES, *Door, "way_in", "erase")


def painted(features: Features, tool: str, cells: Cells) -> Features:
    if tool == "erase":
        return _erased(features, cells)
    if tool == "way_in":
        return replace(features, ways_in=features.ways_in ^ cells)
    if tool in BRUSHES:
        return replace(features, **{tool: getattr(features, tool) | cells})
    doors = dict(features.doors) | dict.fromkeys(cells, Door(tool))
    return replace(features, doors=tuple(sorted(doors.items())))


def _erased(features: Features, cells: Cells) -> Features:
    """What lies on top goes first, so that removing a door leaves its corridor."""
    fittings = features.stairs | features.water | features.columns | features.ways_in
    on_top = cells & {*dict(features.doors), *fittings}
    corners = {(x + dx, y + dy) for x, y in cells for dx in (0, 1) for dy in (0, 1)}
    return Features(
        features.corridors - (frozenset() if on_top == cells else cells),
        tuple(door for door in features.doors if door[0] not in cells),
        features.stairs - cells,
        features.water - cells,
        features.columns - cells,
        features.corner_columns - corners,
        features.ways_in - cells,
    )


def carried(features: Features, cells: Cells, dx: int, dy: int) -> Features:
    """With whatever stands in a room moved along with it."""
    layers = {name: getattr(features, name) for name in FITTINGS}
    moved = {name: layer - cells | shifted(layer & cells, dx, dy) for name, layer in layers.items()}
    return replace(features, **moved)
