"""A page of a PDF as pixels: all of it, or its map without the text that is printed around it."""

import pypdfium2
import pypdfium2.raw as raw

from formats.adventures.glyphs import opened, read_page, upright_matrix
from formats.adventures.lines import lines_of
from formats.adventures.maps import lettering_of
from formats.adventures.page import Box
from formats.pictures.reading import Crop, Wanted
from rulebook.refusal import Refusal, gettext_noop


def drawn(data: bytes, wanted: Wanted) -> tuple[bytes, int, int, int]:
    """Four bytes to a pixel, the width and height, and how many pages there are."""
    with opened(data) as pdf:
        if not 1 <= wanted.page <= len(pdf):
            raise Refusal(gettext_noop("That PDF has pages 1 to %(last)s."), last=len(pdf))
        page, crop = pdf[wanted.page - 1], wanted.crop or Crop()
        if wanted.crop:
            _hide_prose(page)
        width, height = page.get_size()
        kept = max(width * (crop.right - crop.left), height * (crop.bottom - crop.top))
        margins = crop.left, 1 - crop.bottom, 1 - crop.right, crop.top
        bitmap = page.render(
            scale=wanted.longest / kept,
            crop=[share * side for share, side in zip(margins, (width, height) * 2, strict=True)],
            rev_byteorder=True,
            prefer_bgrx=True,
        )
        return bytes(bitmap.buffer), bitmap.width, bitmap.height, len(pdf)


def _hide_prose(page: pypdfium2.PdfPage) -> None:
    """All but the map's own numbers and captions, since a key often flows into its box."""
    shown = page.get_rotation()
    read = read_page(1, page, page.get_textpage())
    lines = lines_of(read)
    kept = lettering_of(read, lines)
    prose = [line.box for line in lines if line not in kept]
    upright, text = upright_matrix(page), page.get_textpage()
    for index in range(text.count_chars()):
        letter = Box(*upright.on_rect(*text.get_charbox(index)))
        run = raw.FPDFText_GetTextObject(text, index)
        if run and any(map(letter.overlaps, prose)):
            raw.FPDFTextObj_SetTextRenderMode(run, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    page.set_rotation(shown)
