"""Pictures of dungeons: reading an upload, and cutting it down to what has been revealed."""

import threading
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO
from typing import IO

import pypdfium2
from PIL import Image, ImageDraw, ImageOps, UnidentifiedImageError

from dungeons.maps.shapes import Box, Form, box_of
from dungeons.maps.sight import Sight
from rulebook.refusal import Refusal, gettext_noop

MAX_BYTES = 25 * 2**20
MAX_PIXELS = 50_000_000
_CELLS = 100  # along the longer side
_CELL = 26  # pixels
_LONGEST = _CELLS * _CELL
# PDFium is not thread-safe, and one huge picture at a time is memory enough.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True, slots=True)
class Picture:
    webp: bytes
    across: int  # cells
    down: int


def _too_many_pixels() -> Refusal:
    return Refusal(
        gettext_noop("A picture holds at most %(most)s megapixels."), most=MAX_PIXELS // 10**6
    )


def _page(file: IO[bytes], number: int) -> Image.Image:
    try:
        with closing(pypdfium2.PdfDocument(file.read())) as pdf:
            if not 1 <= number <= len(pdf):
                raise Refusal(gettext_noop("That PDF has pages 1 to %(last)s."), last=len(pdf))
            page = pdf[number - 1]
            drawn: Image.Image = page.render(scale=_LONGEST / max(page.get_size())).to_pil().copy()
            return drawn
    except pypdfium2.PdfiumError:
        raise Refusal(gettext_noop("That PDF is damaged, or locked with a password.")) from None


def _photo(file: IO[bytes]) -> Image.Image:
    try:
        image = Image.open(file, formats=("JPEG", "PNG", "WEBP"))
        if image.width * image.height > MAX_PIXELS:
            raise _too_many_pixels()
        image.draft("RGB", (_LONGEST, _LONGEST))
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise Refusal(gettext_noop("That file is not a JPEG, PNG, WebP or PDF.")) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal(gettext_noop("That picture is damaged, or did not arrive whole.")) from None


def _webp(image: Image.Image) -> bytes:
    image.save(out := BytesIO(), "WEBP", quality=82, method=2)
    return out.getvalue()


def read_picture(file: IO[bytes], page: int = 1) -> Picture:
    """Only the pixels are carried over, so no location or other metadata survives."""
    if file.seek(0, 2) > MAX_BYTES:
        raise Refusal(gettext_noop("A picture holds at most %(most)s MB."), most=MAX_BYTES // 2**20)
    file.seek(0)
    is_pdf = b"%PDF-" in file.read(16)
    file.seek(0)
    with _one_at_a_time:
        image = _page(file, page) if is_pdf else _photo(file)
        if image.mode.startswith("I"):  # a scanner's 16 bits of grey
            image = image.point(lambda value: value / 256)
        across, down = (max(round(side * _CELLS / max(image.size)), 1) for side in image.size)
        size = across * _CELL, down * _CELL
        image = image.convert("RGBA" if image.has_transparency_data else "RGB").resize(size)
        paper = Image.new("RGB", size, "white")
        paper.paste(image, mask=image if image.mode == "RGBA" else None)
    return Picture(_webp(paper), across, down)


def masked(webp: bytes, sight: Sight) -> bytes:
    """The revealed pixels alone, cropped to fit. The rest is blank, not merely clear."""
    x, y, w, h = box_of(sight.cells)
    mask = Image.new("L", (w * _CELL, h * _CELL))
    pen = ImageDraw.Draw(mask)

    def pixels(box: Box) -> tuple[int, int, int, int]:
        left, top = (box[0] - x) * _CELL, (box[1] - y) * _CELL
        return left, top, left + box[2] * _CELL - 1, top + box[3] * _CELL - 1

    layout = sight.layout
    rounds = {
        r.id: r.shape.box
        for r in layout.plan.rooms
        if r.id in sight.rooms and r.shape.form is Form.ROUND
    }
    for box in rounds.values():
        pen.ellipse(pixels(box), 255)
    for cell in sight.cells:
        if layout.room_at.get(cell) not in rounds:
            pen.rectangle(pixels((*cell, 1, 1)), 255)
    part = (
        Image.open(BytesIO(webp))
        .convert("RGBA")
        .crop((x * _CELL, y * _CELL, (x + w) * _CELL, (y + h) * _CELL))
    )
    return _webp(Image.composite(part, Image.new("RGBA", mask.size), mask))
