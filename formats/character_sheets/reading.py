"""From text to sheets."""

from dataclasses import asdict, replace
from typing import Any

from formats import plain_text
from formats.character_sheets.fields import SheetFiller
from formats.character_sheets.lines import lines_of
from formats.character_sheets.names import SheetBlock, blocks_of, counted
from formats.character_sheets.quotes import unquote
from formats.character_sheets.sheet import Sheet, SheetReading
from formats.cliches import check_count
from rulebook.cliches import rated
from rulebook.refusal import Refusal, gettext_noop

_NOBODY = gettext_noop("No Cliché was found. Write each with its dice, like Ferryman (4).")
_NO_NAME = gettext_noop(
    "No name was found, so this one is called “%(name)s”. Put the name on a line of its own."
)


def read_sheets(text: str) -> SheetReading:
    plain_text.check_paste(text)
    warnings: list[Refusal] = []
    blocks = blocks_of(lines_of(plain_text.unfenced(text).encode(errors="replace").decode()))
    if not blocks:
        raise Refusal(_NOBODY)
    return SheetReading([sheet for block in blocks for sheet in _sheets(block, warnings)], warnings)


def _sheets(block: SheetBlock, warnings: list[Refusal]) -> list[Sheet]:
    count, name = counted(block.name)
    check_count(count := 1 if count is None else count)
    filler = SheetFiller(Sheet(unquote(name.strip()), count=count), warnings)
    for line in block.lines:
        filler.take(line)
    sheet = filler.finish()
    if not sheet.cliches:
        raise Refusal(_NOBODY)
    if sheet.name:
        rated(sheet.name, 1)
        return [sheet]
    if any(filler.counts):  # `4 Bog Imps (2), Toll Troll (4)` is a list of foes
        first, *others = [
            Sheet(cliche.name, [cliche], count or 1)
            for cliche, count in zip(sheet.cliches, filler.counts, strict=True)
        ]
        return [replace(sheet, name=first.name, cliches=first.cliches, count=first.count), *others]
    sheet.name = sheet.cliches[0].name
    if sheet.cliches[1:]:
        warnings.append(Refusal(_NO_NAME, name=sheet.name))
    return [sheet]


def _as_data(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """The description is all the public text, so a script that knows no `hook` misses none."""
    data = dict(fields)
    if "whole_description" in data:
        data["description"] = data.pop("whole_description")
    return data


def summary(data: bytes) -> dict[str, Any]:
    reading = read_sheets(plain_text.decode(data))
    characters = [asdict(sheet, dict_factory=_as_data) for sheet in reading.sheets]
    return {"characters": characters, "warnings": reading.warnings}
