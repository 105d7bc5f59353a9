"""What a room is called until somebody names it."""

import re

from formats.map_shapes import Outline, Shape

_NAMES = {
    "small": "Small room",
    "middling": "Chamber",
    "large": "Hall",
    "long": "Long room",
    "round": "Round room",
    "cave": "Cave",
}
_PLACEHOLDER = re.compile(r"(?:(?:room|area) \w{1,5})?", re.IGNORECASE)


def sort_of(shape: Shape | None) -> str:
    if not shape:
        return "middling"
    if shape.form is not Outline.RECT:
        return "round" if shape.form is Outline.ROUND else "cave"
    short, long = sorted(shape.box[2:])
    if long >= 2 * short and long > 4:
        return "long"
    return "small" if short * long <= 9 else "middling" if short * long < 30 else "large"


def plain_name(shape: Shape) -> str:
    return _NAMES[sort_of(shape)]


def is_unnamed(name: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(name)) or name in _NAMES.values()
