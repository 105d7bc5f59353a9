"""From text to sheets."""

from dataclasses import replace

from rulebook import texts
from rulebook.cliches import rated
from rulebook.foes import check_count
from rulebook.refusal import Refusal, gettext_noop
from rulebook.sheettext.filling import Filling
from rulebook.sheettext.lines import lines_of
from rulebook.sheettext.naming import Block, blocks_of, counted
from rulebook.sheettext.quoting import unquote
from rulebook.sheettext.sheet import Reading, Sheet

_NOBODY = gettext_noop("No Cliché was found. Write each with its dice, like Ferryman (4).")
_NO_NAME = gettext_noop(
    "No name was found, so this one is called “%(name)s”. Put the name on a line of its own."
)


def read(text: str) -> Reading:
    texts.check_paste(text)
    warnings: list[Refusal] = []
    blocks = blocks_of(lines_of(texts.unfenced(text).encode(errors="replace").decode()))
    if not blocks:
        raise Refusal(_NOBODY)
    return Reading([sheet for block in blocks for sheet in _sheets(block, warnings)], warnings)


def _sheets(block: Block, warnings: list[Refusal]) -> list[Sheet]:
    count, name = counted(block.name)
    check_count(count := 1 if count is None else count)
    filling = Filling(Sheet(unquote(name.strip()), count=count), warnings)
    for line in block.lines:
        filling.take(line)
    sheet = filling.finish()
    if not sheet.cliches:
        raise Refusal(_NOBODY)
    if sheet.name:
        rated(sheet.name, 1)
        return [sheet]
    if any(filling.counts):  # `4 Bog Imps (2), Toll Troll (4)` is a list of foes
        first, *others = [
            Sheet(cliche.name, [cliche], count or 1)
            for cliche, count in zip(sheet.cliches, filling.counts, strict=True)
        ]
        return [replace(sheet, name=first.name, cliches=first.cliches, count=first.count), *others]
    sheet.name = sheet.cliches[0].name
    if sheet.cliches[1:]:
        warnings.append(Refusal(_NO_NAME, name=sheet.name))
    return [sheet]
