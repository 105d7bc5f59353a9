"""Glyphs become words and lines. Spaces are told from the gaps, since many files write none."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from formats.adventures import marks
from formats.adventures.page import Box, Glyph, Line, Page, Word, around

# In ems.
_SPACE = 0.13
_UNWRITTEN_SPACE = 0.21  # in a line whose other spaces are written
_GUTTER = 1.0
_STRETCHED_SPACE = 2.5
_TAB = 7
_CELL = 16


@dataclass
class _Piece:
    """Words with no wide gap between them."""

    line: Line
    first: Glyph
    last: Glyph

    @property
    def is_mark(self) -> bool:
        text = self.line.text
        return bool(
            marks.LABEL.fullmatch(text)
            or marks.ROLL.fullmatch(f"{text} ")
            or marks.BULLET.fullmatch(text)
        )

    def gap_to(self, other: "_Piece") -> float:
        return (other.line.box.left - self.line.box.right) / other.first.style.size

    def join(self, other: "_Piece") -> None:
        words, box = self.line.words + other.line.words, around([self.line.box, other.line.box])
        self.line, self.last = Line(words, box, self.line.page), other.last


def lines_of(page: Page) -> list[Line]:
    """In the order that they are drawn."""
    _mend_widths(page.glyphs)
    rows = [list(_pieces(row, page.number)) for row in _rows(page.glyphs)]
    # Most programs finish one column before the next, so what is drawn across a gap is a table.
    across = sum(sum(len(piece.line.words) > 3 for piece in row) > 1 for row in rows)
    by_rows = across > max(2, len(rows) / 4)
    pieces = [piece for row in rows for piece in (row if by_rows else _cells_joined(row))]
    pieces = _touching_joined(_marks_joined(_drop_capitals_joined(pieces)))
    return [piece.line for piece in pieces]


def _follows(before: Glyph, glyph: Glyph) -> bool:
    size = min(before.style.size, glyph.style.size)
    level = before.angle == glyph.angle and abs(before.y - glyph.y) < 0.6 * size
    return level and glyph.x > before.x - 0.5 * size


def _mend_widths(glyphs: list[Glyph]) -> None:
    """Some fonts claim one width for every letter. How the letters are set tells the true ones."""
    steps: dict[tuple[object, str], list[float]] = defaultdict(list)
    overlaps: dict[object, list[bool]] = defaultdict(list)
    for glyph, after in pairwise(glyphs):
        if _follows(glyph, after) and (step := after.x - glyph.x) > 0:
            steps[glyph.style, glyph.text].append(step)
            overlaps[glyph.style].append(glyph.width - step > 0.2 * glyph.style.size)
    wrong = {style for style, found in overlaps.items() if sum(found) > len(found) / 2}
    usual = {letter: sorted(found)[len(found) // 4] for letter, found in steps.items()}
    for glyph in glyphs:
        if glyph.style in wrong:
            inked = glyph.ink + (0.07 if glyph.text in "1.,:;!" else 0.03) * glyph.style.size
            glyph.width = min(inked, usual.get((glyph.style, glyph.text), inked))


def _rows(glyphs: list[Glyph]) -> list[list[Glyph]]:
    rows: list[list[Glyph]] = []
    for glyph in glyphs:
        if not (rows and _follows(rows[-1][-1], glyph)):
            rows.append([])
        rows[-1].append(glyph)
    return rows


def _pieces(row: list[Glyph], page: int) -> Iterator[_Piece]:
    gaps = [(b.x - a.x - a.width) / max(a.style.size, b.style.size) for a, b in pairwise(row)]
    lettered = len(row) > 4 and sum(glyph.text.isalpha() for glyph in row) > len(row) / 2
    tracking = max(median(gaps), 0) if lettered and median(gaps) < 4 else 0
    writes_spaces = any(glyph.spaced for glyph in row[1:])
    space = (_UNWRITTEN_SPACE if writes_spaces else _SPACE) + tracking / 4
    words = [[row[0]]]
    for (before, glyph), gap in zip(pairwise(row), gaps, strict=True):
        gap -= tracking
        if gap > (_STRETCHED_SPACE if glyph.spaced else _GUTTER) + 2 * tracking:
            yield _piece(words, page)
            words = []
        # Kerning can take up most of a space.
        likely = glyph.seems_spaced or (before.text in ".,;:!?" and glyph.text.isalpha())
        capital = before.text.islower() and glyph.text.isupper()
        kerned = (likely or capital) and gap > 0.03 and tracking < _SPACE and not writes_spaces
        if not words or glyph.spaced or kerned or gap > space:
            words.append([])
        words[-1].append(glyph)
    yield _piece(words, page)


def _piece(words: list[list[Glyph]], page: int) -> _Piece:
    first, last = words[0][0], words[-1][-1]
    # Small capitals are of one type with the capitals that they follow.
    small = {
        b.style: a.style
        for a, b in (word[:2] for word in words if word[1:])
        if a.text.isupper()
        and b.text.isalpha()
        and b.style == a.style._replace(size=b.style.size)
        and 0.6 < b.style.size / a.style.size < 1
    }
    styles = (next((g for g in word if g.text.isalnum()), word[0]).style for word in words)
    made = [
        Word(
            unicodedata.normalize("NFC", "".join(glyph.text for glyph in word)),
            small.get(style, style),
        )
        for word, style in zip(words, styles, strict=True)
    ]
    size = min(word.style.size for word in made)
    box = Box(first.x, last.y - 0.7 * size, max(last.x + last.width, first.x + 1), last.y)
    if first.angle:
        box = around(glyph.box for word in words for glyph in word)
    return _Piece(Line(made, box, page, upright=not first.angle), first, last)


def _cells_joined(row: list[_Piece]) -> list[_Piece]:
    joined = row[:1]
    for piece in row[1:]:
        before = joined[-1]
        # Justified type can leave the word “A” by itself at a line's end.
        stranded = piece is row[-1] and piece.line.text in ("A", "I") and before.line.words[2:]
        if stranded and before.gap_to(piece) < _STRETCHED_SPACE:
            before.join(piece)
        elif piece.is_mark or before.is_mark or piece.first.angle or before.gap_to(piece) > _CELL:
            joined.append(piece)
        else:
            before.join(piece)
    return joined


def _drop_capitals_joined(pieces: list[_Piece]) -> list[_Piece]:
    capitals = [
        piece for piece in pieces if len(piece.line.text) == 1 and piece.line.text.isupper()
    ]
    taken = set()
    for capital in capitals:
        beside = (
            piece
            for piece in pieces
            if capital.first.style.size > 1.8 * piece.first.style.size
            and abs(capital.gap_to(piece)) < 1
            and capital.line.box.top < piece.first.y < capital.first.y + 1
        )
        if (piece := min(beside, key=lambda piece: piece.first.y, default=None)) and (
            piece.first.text.islower()
        ):
            first, *rest = piece.line.words
            first = first._replace(text=capital.line.text + first.text)
            piece.line = replace(piece.line, words=[first, *rest])
            taken.add(capital.line)
    return [piece for piece in pieces if piece.line not in taken]


def _marks_joined(pieces: list[_Piece]) -> list[_Piece]:
    """A key may be set apart, and lower than the first line beside it."""
    joined: list[_Piece] = []
    for piece in pieces:
        mark = joined[-1] if joined and joined[-1].is_mark else None
        size = piece.first.style.size
        beside = mark and -0.6 * size < mark.last.y - piece.first.y < 3.5 * size
        if mark and beside and not piece.is_mark and -0.5 < mark.gap_to(piece) < _TAB:
            box = piece.line.box._replace(left=mark.line.box.left)
            line = replace(piece.line, words=mark.line.words + piece.line.words, box=box)
            joined[-1] = _Piece(line, piece.first, piece.last)
        else:
            joined.append(piece)
    return joined


def _touching_joined(pieces: list[_Piece]) -> list[_Piece]:
    """Bold words, bullets and keys are sometimes drawn after the rest of their line."""
    levels: dict[int, _Piece] = {}
    taken = set()
    for piece in sorted(pieces, key=lambda piece: piece.line.box.left):
        if piece.first.angle:
            continue
        level = round(piece.first.y)
        for before in filter(None, (levels.get(level + by) for by in (0, -1, 1, -2, 2))):
            reach = 2 if before.is_mark and not piece.is_mark else 0.6
            if -0.3 < before.gap_to(piece) < reach:
                before.join(piece)
                taken.add(piece.line)
                break
        else:
            levels[level] = piece
    return [piece for piece in pieces if piece.line not in taken]
