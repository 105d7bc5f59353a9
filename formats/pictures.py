"""Reading an uploaded picture. Pillow is heavy, so this is imported only where it is used."""

import threading
from contextlib import closing
from io import BytesIO
from typing import IO

import pypdfium2
from PIL import Image, ImageOps, UnidentifiedImageError

from rulebook.refusal import Refusal, gettext_noop

MAX_BYTES = 25 * 2**20
MAX_PIXELS = 50_000_000
# PDFium is not thread-safe, and one huge picture at a time is memory enough.
_one_at_a_time = threading.Lock()


def _page(file: IO[bytes], number: int, longest: int) -> Image.Image:
    try:
        with closing(pypdfium2.PdfDocument(file.read())) as pdf:
            if not 1 <= number <= len(pdf):
                raise Refusal(gettext_noop("That PDF has pages 1 to %(last)s."), last=len(pdf))
            page = pdf[number - 1]
            drawn: Image.Image = page.render(scale=longest / max(page.get_size())).to_pil().copy()
            return drawn
    except pypdfium2.PdfiumError:
        raise Refusal(gettext_noop("That PDF is damaged, or locked with a password.")) from None


def _photo(file: IO[bytes], longest: int) -> Image.Image:
    try:
        image = Image.open(file, formats=("JPEG", "PNG", "WEBP"))
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        image.draft("RGB", (longest, longest))
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        words = gettext_noop("A picture holds at most %(most)s megapixels.")
        raise Refusal(words, most=MAX_PIXELS // 10**6) from None
    except UnidentifiedImageError:
        raise Refusal(gettext_noop("That file is not a JPEG, PNG, WebP or PDF.")) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal(gettext_noop("That picture is damaged, or did not arrive whole.")) from None


def webp(image: Image.Image) -> bytes:
    image.save(out := BytesIO(), "WEBP", quality=82, method=2)
    return out.getvalue()


def read_image(file: IO[bytes], longest: int, page: int = 1, cell: int = 0) -> Image.Image:
    """At most `longest` pixels a side or, with `cell`, just that long and in whole cells.

    Only the pixels are carried over, so no location or other metadata survives.
    """
    if file.seek(0, 2) > MAX_BYTES:
        raise Refusal(gettext_noop("A picture holds at most %(most)s MB."), most=MAX_BYTES // 2**20)
    file.seek(0)
    is_pdf = b"%PDF-" in file.read(16)
    file.seek(0)
    with _one_at_a_time:
        image = _page(file, page, longest) if is_pdf else _photo(file, longest)
        if image.mode.startswith("I"):  # a scanner's 16 bits of grey
            image = image.point(lambda value: value / 256)
        scale, step = longest / max(*image.size, 0 if cell else longest), cell or 1
        width, height = (max(round(side * scale / step), 1) * step for side in image.size)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image = image.resize((width, height))
        paper = Image.new("RGB", image.size, "white")
        paper.paste(image, mask=image if image.mode == "RGBA" else None)
    return paper
