"""What is printed on a page, as plain values. Lengths are points, from the top left."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other: "Box") -> bool:
        return around([self, other]) == self

    def shares_column(self, other: "Box") -> bool:
        return self.left < other.right and other.left < self.right

    def overlaps(self, other: "Box") -> bool:
        return self.shares_column(other) and self.top < other.bottom and other.top < self.bottom


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Style(NamedTuple):
    family: str
    size: float
    bold: bool
    italic: bool
    colour: tuple[int, ...]

    def outweighs(self, other: "Style") -> bool:
        """Whether it is plainly the larger, or else the bolder."""
        bolder = self.bold and not other.bold and self.size > 0.85 * other.size
        return bolder or self.size > 1.08 * other.size


@dataclass(slots=True)
class Glyph:
    """`x` runs along its own baseline, so turned text makes lines like any other."""

    text: str
    x: float
    y: float
    width: float  # as the font claims
    ink: float  # how far past `x` it is drawn
    angle: int  # in degrees, from the page's usual direction
    style: Style
    box: Box
    spaced: bool  # a space is written before it
    seems_spaced: bool  # PDFium would put one there


@dataclass(frozen=True, slots=True)
class Page:
    """Turned so that most of its text is upright."""

    number: int
    box: Box
    turns: int  # the quarter turns clockwise that make it the page that a viewer shows
    glyphs: list[Glyph]  # as they are drawn
    pictures: list[Box]
    shapes: list[Box]


class Word(NamedTuple):
    text: str
    style: Style


@dataclass(eq=False)
class Line:
    words: list[Word]
    box: Box
    page: int
    upright: bool = True
    frame: Box | None = None  # the box or sidebar that it is printed in

    @cached_property
    def text(self) -> str:
        return text_of(self.words)

    @cached_property
    def style(self) -> Style:
        return usual_style(self.words)


def text_of(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def usual_style(words: Iterable[Word]) -> Style:
    letters: Counter[Style] = Counter()
    for word in words:
        letters[word.style] += len(word.text)
    return letters.most_common(1)[0][0]
