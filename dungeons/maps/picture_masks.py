"""Cutting the picture of a dungeon down to what has been revealed."""

from io import BytesIO

from PIL import Image, ImageDraw

from dungeons.maps.sight import Sight
from formats import pictures
from formats.map_shapes import PICTURE_CELL, Box, box_of


def masked(webp: bytes, sight: Sight) -> bytes:
    """The revealed pixels alone, cropped to fit. The rest is blank, not merely clear."""
    x, y, w, h = box_of(sight.cells)
    mask = Image.new("L", (w * PICTURE_CELL, h * PICTURE_CELL))
    pen = ImageDraw.Draw(mask)

    def pixels(box: Box) -> tuple[int, int, int, int]:
        left, top = (box[0] - x) * PICTURE_CELL, (box[1] - y) * PICTURE_CELL
        return left, top, left + box[2] * PICTURE_CELL - 1, top + box[3] * PICTURE_CELL - 1

    rounds = sight.round_rooms()
    for box in rounds.values():
        pen.ellipse(pixels(box), 255)
    for cell in sight.cells:
        if sight.layout.room_at.get(cell) not in rounds:
            pen.rectangle(pixels((*cell, 1, 1)), 255)
    crop = x * PICTURE_CELL, y * PICTURE_CELL, (x + w) * PICTURE_CELL, (y + h) * PICTURE_CELL
    part = Image.open(BytesIO(webp)).convert("RGBA").crop(crop)
    return pictures.webp(Image.composite(part, Image.new("RGBA", mask.size), mask))
