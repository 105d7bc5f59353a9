"""A random table while it is being read."""

from dataclasses import dataclass, field

from formats.pastes import JOIN, Paste
from formats.plain_text import tidy
from formats.private_labels import MENTION
from formats.random_tables.roll_ranges import Span
from formats.random_tables.rows import MAX_NUMBER, MAX_ROW
from formats.seams import Seams, seams_of
from rulebook.random_tables import TableRow, read_dice, totals
from rulebook.refusal import Refusal, gettext_noop


@dataclass(slots=True)
class TableReading:
    name: str = ""
    dice: str = ""
    rows: list[TableRow] = field(default_factory=list)
    warnings: list[Refusal] = field(default_factory=list)
    more_columns: bool = False  # than rolls and results
    title_dice: str = ""  # those that a title mentions, which may have nothing to do with the rolls
    typed: str = ""
    paste: Paste | None = None  # only if each row begins on a line of `typed`
    starts: list[int] = field(default_factory=list)  # those lines
    in_cells: bool = False  # a row of cells would fall apart if it were split

    @property
    def following(self) -> int:
        return self.rows[-1].high + 1 if self.rows else 1

    @property
    def rolls(self) -> list[int]:
        """All that the dice it names can give."""
        dice = self.dice or self.title_dice
        return totals(read_dice(dice, [])) if dice else []

    @property
    def ends(self) -> Span | None:
        return (rolls[0], rolls[-1]) if (rolls := self.rolls) else None

    def seams(self) -> list[Seams]:
        def divisible(before: str, after: str) -> bool:
            return not self.in_cells or after.startswith(JOIN)

        return seams_of(self.typed, self.starts, divisible)

    def add(self, number: int, span: Span, text: str) -> None:
        start = number if self.paste else 0
        if self.rows and self.paste and number in self.paste.joins:
            above, start = self.rows.pop(), self.starts.pop()
            span, text = (min(above.low, span[0]), max(above.high, span[1])), f"{above.text} {text}"
        text = tidy(text).strip("| ")
        if len(text) > MAX_ROW or span[1] > MAX_NUMBER:
            raise Refusal(
                gettext_noop(
                    "Row %(row)s is too long or too high: a result holds at most %(most)s "
                    "characters, and rolls go up to %(highest)s."
                ),
                row=number,
                most=MAX_ROW,
                highest=MAX_NUMBER,
            )
        if MENTION.search(text):
            words = gettext_noop("Row %(row)s has private notes, but players see the whole result.")
            self.warnings.append(Refusal(words, row=number))
        if not text:
            self.warnings.append(Refusal(gettext_noop("Row %(row)s has no result."), row=number))
        self.rows.append(TableRow(*span, text))
        self.starts.append(start)

    def in_turn(self, count: int) -> list[Span]:
        """For results without numbers: eleven under “2d6” run from 2 to 12."""
        rolled = self.rolls
        fitting = len(rolled) == count > 0 and rolled[0] >= 0
        return [(n, n) for n in (rolled if fitting else range(1, count + 1))]
