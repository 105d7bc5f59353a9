"""One line of a sheet, with what its markup and its place said of it."""

from dataclasses import dataclass, field

from formats.character_sheets.labels import RATING
from formats.character_sheets.quotes import unseal


@dataclass(slots=True)
class SheetLine:
    whole: str  # sealed, like `text`
    text: str  # without its label
    label: str = ""
    after_gap: bool = False
    heading: bool = False
    depth: int = 0  # of a Markdown heading
    bullet: bool = False
    ordinal: int = 0  # in a numbered list
    number: int = 0  # in the paste
    split: bool = False  # marked as beginning a character
    joined: bool = False  # marked as more of the one above
    rated: bool = False  # it lists Clichés
    verbatim: tuple[str, ...] = ()  # the lines marked `>` under a label
    below: list[str] = field(default_factory=list)  # the further lines of private notes

    @property
    def ends_sentence(self) -> bool:
        return self.text.endswith((".", "!", "?", "…"))

    @property
    def ratings(self) -> int:
        return len(RATING.findall(self.text))

    def as_typed(self) -> list[str]:
        """With its bullet, and the empty line above it."""
        return [""] * self.after_gap + ["- " * self.bullet + unseal(self.whole)]
