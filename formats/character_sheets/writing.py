"""A sheet as Risus text, which `reading` turns into the same sheet."""

import re

from formats.character_sheets.labels import (
    CREDIT,
    FURNITURE,
    LABEL,
    SIDEBAR,
    SIDEKICK,
    SPECIALTY,
    TITLE,
)
from formats.character_sheets.quotes import quote
from formats.character_sheets.sheet import DETAILS, PRIVATE, STORIES, Sheet, SheetCliche, SheetGear
from formats.cliches import in_figures
from rulebook.cliches import written
from rulebook.pools import SPECIALTY_DICE

_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_WORDS = re.compile(rf"{_WORD}(?:,? {_WORD})*")
_MISREAD = re.compile(
    rf"^(?:and|he|she|they|it|his|her|their|its|i|we|you|this|when|if|see)\b|\bis an?\b"
    rf"|\b(?:{SPECIALTY}|lucky shots?|re-?rolls?|questing dice)\b|^an? (?:{SIDEKICK})",
    re.IGNORECASE,
)
_PROSE = re.compile(rf"(?:{_WORD}|\d+)[.,!?]?(?: (?:{_WORD}|\d+)[.,!?]?)*")


def _words(text: str, *, commas: bool = False, name: bool = False) -> str:
    """Plain words stand as they are. Anything that could be misread is put in quotation marks."""
    plain = (
        _WORDS.fullmatch(text)
        and (commas or "," not in text)
        and not (name and (text[0].islower() or len(text.split()) > 6))
        and not (_MISREAD.search(text) or LABEL.match(text) or TITLE.fullmatch(text))
        and not SIDEBAR.fullmatch(text)
        and not (CREDIT.match(text) or FURNITURE.fullmatch(text) or in_figures(text) != text)
    )
    return text if plain else quote(text)


def _cliche(cliche: SheetCliche) -> str:
    dice = f"{cliche.current}/{cliche.rating}" if cliche.current < cliche.rating else cliche.rating
    text = f"{_words(cliche.name, name=True)} {written(dice, cliche.sides, cliche.double_pump)}"
    if cliche.specialty:
        text += f" - Specialty: {_words(cliche.specialty)} ({cliche.rating + SPECIALTY_DICE})"
    return text + (f" - Tools: {_words(cliche.tools, commas=True)}" if cliche.tools else "")


def _gear(item: SheetGear) -> str:
    return f"{_words(item.name, name=True)} (+{item.bonus})"


def _labelled(label: str, text: str) -> list[str]:
    if _PROSE.fullmatch(text):
        return [f"{label}: {text}"]
    return [f"{label}:", *(f"> {line}" if line else ">" for line in re.split(r"\r\n?|\n", text))]


def write_sheet(sheet: Sheet) -> str:
    count = f"{sheet.count} x " if sheet.count > 1 else ""
    lines = [count + _words(sheet.name, name=True), *map(_cliche, sheet.cliches)]
    for sidekick in sheet.sidekicks:
        has = "; ".join([*map(_cliche, sidekick.cliches), *map(_gear, sidekick.gear)])
        lines.append(f"Sidekick: {_words(sidekick.name)} [{has}]")
    if sheet.gear:
        lines.append("Gear: " + ", ".join(map(_gear, sheet.gear)))
    for label, left, bought in [
        ("Lucky Shots", sheet.lucky_shots_left, sheet.lucky_shots),
        ("Rerolls", sheet.rerolls_left, sheet.rerolls),
    ]:
        if bought:
            lines.append(f"{label}: {left}/{bought}" if left < bought else f"{label}: {bought}")
    if sheet.counters:
        counts = (f"{_words(name)} {count}" for name, count in sheet.counters.items())
        lines.append("Counters: " + ", ".join(counts))
    for field, value in sheet.details.items():
        lines += _labelled(DETAILS[field], value)
    for field, label in {"description": "Description", **STORIES, **PRIVATE}.items():
        if text := getattr(sheet, field):
            lines += _labelled(label, text)
    return "\n".join(lines) + "\n"
