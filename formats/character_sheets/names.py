"""Which lines belong to which character, and what each is called."""

import re
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from formats.character_sheets.labels import BONUS, LUCK, RATING, TITLE
from formats.character_sheets.lines import SheetLine
from formats.character_sheets.quotes import is_quoted, unseal
from formats.cliches import MAX_COUNT
from rulebook.cliches import MAX_NAME

_TIMES = re.compile(
    r"^(\d{1,9}) ?(?:x |× ?)|(?: x| ?×|(?<=\))x) ?(\d{1,9})$| \([x×] ?(\d{1,9})\)$", re.IGNORECASE
)
_BARE_COUNT = re.compile(r"(\d{1,2}) (?=\S)")
_AFTER_NAME = re.compile(r" ?[:：](?!//|\d\d\b) ?| [-–—] | is an? |(?<=\w{5})\. ")


def counted(text: str, *, bare: bool = True) -> tuple[int | None, str]:
    """`5 x Docker`, `Docker x5` and, if `bare`, `5 Dockers`."""
    if found := _TIMES.search(text):
        return int(found[found.lastindex or 0]), text[: found.start()] + text[found.end() :]
    if bare and (found := _BARE_COUNT.match(text)) and 2 <= int(found[1]) <= MAX_COUNT:
        return int(found[1]), text[found.end() :]
    return None, text


def split_name(text: str) -> tuple[str, str]:
    """`Odo Prawn: Ferryman (4)` as its two parts. The name is empty if there is none."""
    rating = RATING.search(text)
    end = rating.start() if rating else len(text)
    found = _AFTER_NAME.search(text, 0, end)
    if found and found.start() and text[found.end() : end].strip():
        return text[: found.start()], text[found.end() :]
    return "", text


@dataclass(slots=True)
class SheetBlock:
    name: str = ""
    lines: list[SheetLine] = field(default_factory=list)
    name_line: SheetLine | None = None  # if the name stood on a line of its own
    first_rated: SheetLine | None = None

    def add(self, line: SheetLine) -> None:
        self.lines.append(line)
        if line.rated and not self.first_rated:
            self.first_rated = line


def blocks_of(lines: list[SheetLine]) -> list[SheetBlock]:
    """Any line that could be a name starts a block. One that gets no Clichés was only text."""
    blocks = [SheetBlock()]
    for line, after in zip_longest(lines, lines[1:]):
        block = blocks[-1]
        if line.rated and not line.label:
            _place_cliches(blocks, line, after)
        elif _is_name(block, line, after):
            blocks.append(_named(line))
        else:
            block.add(line)
    kept: list[SheetBlock] = []
    leading: list[SheetLine] = []
    for block in blocks:
        if block.first_rated:
            block.lines[:0], leading = leading, []
            kept.append(block)
        else:
            text = [block.name_line, *block.lines] if block.name_line else block.lines
            (kept[-1].lines if kept else leading).extend(text)
    return kept


def _named(line: SheetLine) -> SheetBlock:
    name, rest = split_name(line.text)
    if not name:
        return SheetBlock(line.text.rstrip(":： "), name_line=line)
    return SheetBlock(name, [SheetLine(rest, rest)], replace(line, whole=name, text=name))


def _is_name(block: SheetBlock, line: SheetLine, after: SheetLine | None) -> bool:
    if line.label:
        return line.label == "name" and bool(line.text)
    name = (split_name(line.text)[0] or line.text).rstrip(":： ")
    words = name.split()
    if not words or TITLE.fullmatch(name) or LUCK.search(name) or BONUS.search(name):
        return False
    if len(unseal(name)) > MAX_NAME and not is_quoted(name):
        return False
    unnamed = not (block.name or block.first_rated)
    proper = not (words[0][0].islower() or words[-1][0].islower()) and name[-1] not in ",;"
    if name[-1] in ".!?" and not (proper and (unnamed or line.heading)):
        return False
    if unnamed or line.heading:
        return line.heading or proper or len(words) <= 6
    if line.bullet or name != line.text.rstrip(":： "):
        return line.after_gap and proper and bool(block.first_rated)
    if block.first_rated:
        return proper or (line.after_gap and len(words) <= 6)
    firm = block.name_line and block.name_line.label
    spoken = is_quoted(name)  # a catchphrase under the name
    follows = after is not None and not after.after_gap
    return line.after_gap and proper and follows and not (firm or spoken)


def _place_cliches(blocks: list[SheetBlock], line: SheetLine, after: SheetLine | None) -> None:
    block, ratings = blocks[-1], list(RATING.finditer(line.text))
    name, rest = split_name(line.text)
    lone, lead = len(ratings) == 1, line.text[: ratings[0].start()].strip()
    last = block.lines[-1] if block.lines else None
    under_label = bool(last and last.label in ("cliches", "sidekick") and not last.text)
    if lone and line.after_gap and after and after.label == "cliches" and not after.after_gap:
        # The dice that they were built with: `Odo Prawn (10 dice)`.
        dice = line.text[ratings[0].start() :]
        blocks.append(SheetBlock(lead, [SheetLine(dice, dice, "prose")], replace(line, whole=lead)))
    elif (
        under_label
        or (block.name_line and _continues(block, line, lone, lead, bool(name)))
        or (not (name or line.after_gap or block.name_line) and block.name and not counted(lead)[0])
    ):
        block.add(line)
    else:
        blocks.append(SheetBlock(name))
        blocks[-1].add(replace(line, text=rest))


def _continues(block: SheetBlock, line: SheetLine, lone: bool, lead: str, has_name: bool) -> bool:
    if counted(LUCK.sub("", line.text), bare=lead.endswith("s"))[0]:
        return False
    if has_name:
        return lone and not line.after_gap
    first = block.first_rated
    # Some blogs put an empty line between any two.
    return not (first and line.after_gap) or (lone and bool(first and first.after_gap))
