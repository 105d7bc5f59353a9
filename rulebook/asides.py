"""The labels with which people mark the part of a text that is for the GM alone."""

import re

from rulebook import privacy

_INITIALS = r"[GD]\.?M\.?(?:['’]?s)?"
_IN_FULL = r"(?:(?:game|dungeon) ?master|referee)(?:['’]?s)?"
_NOTES = r"(?:notes?|info(?:rmation)?|secrets?)"
_FOR = rf"(?:(?:{_NOTES} )?(?:for|to) (?:the )?)?"
_ONLY = rf"(?:[ -](?:eyes|only|{_NOTES}))"
_FOR_GM = rf"{_FOR}(?:{_INITIALS}{_ONLY}{{0,3}}|{_IN_FULL}{_ONLY}{{1,3}})"
_WORDS = rf"(?:{_FOR_GM}|(?:private|secret|hidden) {_NOTES}|{privacy.GM_NOTES}|{privacy.NOTES})"
# Also ordinary words, so they count only where a phrase begins: not in "The Miller's Secret: …".
_PLAIN = rf"(?:private|secrets?|hidden|spoilers?|{_FOR}{_IN_FULL})"
_EITHER = rf"(?:{_WORDS}|{_PLAIN})"
_PHRASE_BEGINS = r"(?:^|(?<=[^\w\s'’] )|(?<=[^\w\s'’-]))"
_STOP = r"[*_]{0,3}(?: ?[:：]| [-–—] |—)"

HEADING = re.compile(rf"[(\[]?{_EITHER}[)\]]? ?[:：]?", re.IGNORECASE)
LABEL = re.compile(
    rf"[(\[]{_FOR_GM}\b[:：]?"
    rf"|[(\[]{_EITHER}(?:[)\]]|{_STOP})"
    rf"|(?:(?<![^\W_]){_WORDS}|{_PHRASE_BEGINS}{_PLAIN}){_STOP}"
    rf"|^[#*_ ]{{0,9}}{_WORDS}[*_ ]{{0,9}}$",
    re.IGNORECASE | re.MULTILINE,
)


def split(text: str) -> tuple[str, str]:
    """What comes before the first label, and the rest."""
    found = LABEL.search(text)
    if not found:
        return text, ""
    return text[: found.start()].rstrip(" ,;:|-–—"), text[found.start() :]
