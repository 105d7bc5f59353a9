"""From text to sheets: a name, then a Cliché to a line."""

from rulebook import texts
from rulebook.cliches import read_cliche
from rulebook.sheettext.sheet import Cliche, Reading, Sheet


def read(text: str) -> Reading:
    texts.check_paste(text)
    sheets = []
    for block in text.strip().split("\n\n"):
        name, *lines = block.split("\n")
        rated = [read_cliche(line) for line in lines or [name]]
        sheets.append(Sheet(name, [Cliche(c.name, c.rating, c.rating) for c in rated]))
        sheets[-1].check()
    return Reading(sheets, [])
