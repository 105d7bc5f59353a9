"""The labels under which people write what is not for the whole table."""

import re

_GM = r"g\.?m\.?|d\.?m\.?|game[- ]?master|dungeon[- ]?master"
_WHOSE = rf"(?:{_GM})(?:['’]?s)?"
_FOR_GM = (
    rf"(?:private |secret )?{_WHOSE}[- _]?(?:(?:only|private|secret) )?"
    r"(?:notes?|only|secrets?|info(?:rmation)?|eyes(?: only)?)"
    rf"|(?:notes? )?for (?:the )?{_WHOSE}(?: eyes)?(?: only)?|notes? to (?:the )?(?:{_GM})"
    rf"|notes? \((?:(?:{_GM})(?:[- ]only)?|secret|hidden)\)|(?:secret|hidden) notes?"
    r"|(?:referee|keeper)(?:['’]?s)? notes?"
)
_FOR_PLAYER = r"(?:private|personal|player(?:['’]?s)?(?: private)?)[- _]notes?|notes? \(private\)"

GM_NOTES, NOTES = f"(?:{_FOR_GM})", f"(?:{_FOR_PLAYER})"
# These could as well be a name or a Cliché, so they need a colon or a heading.
GM_WORD, WORD = rf"(?:{_GM}|secrets?|spoilers?)", "private"

MENTION = re.compile(rf"(?<!\w)(?:{GM_NOTES}|{NOTES})[*_]* ?[:：]", re.IGNORECASE)
_HEADING = re.compile(rf"{GM_NOTES}|{NOTES}|{GM_WORD}|{WORD}|hidden", re.IGNORECASE)


_INITIALS = r"[GD]\.?M\.?(?:['’]?s)?"
_IN_FULL = r"(?:(?:game|dungeon) ?master|referee)(?:['’]?s)?"
_NOTE_WORDS = r"(?:notes?|info(?:rmation)?|secrets?)"
_FOR = rf"(?:(?:{_NOTE_WORDS} )?(?:for|to) (?:the )?)?"
_ONLY = rf"(?:[ -](?:eyes|only|{_NOTE_WORDS}))"
_GM_PHRASE = rf"{_FOR}(?:{_INITIALS}{_ONLY}{{0,3}}|{_IN_FULL}{_ONLY}{{1,3}})"
_WORDS = rf"(?:{_GM_PHRASE}|(?:private|secret|hidden) {_NOTE_WORDS}|{GM_NOTES}|{NOTES})"
# Also ordinary words, so they count only where a phrase begins: not in "The Miller's Secret: …".
_PLAIN = rf"(?:private|secrets?|hidden|spoilers?|{_FOR}{_IN_FULL})"
_EITHER = rf"(?:{_WORDS}|{_PLAIN})"
_PHRASE_BEGINS = r"(?:^|(?<=[^\w\s'’] )|(?<=[^\w\s'’-]))"
_STOP = r"[*_]{0,3}(?: ?[:：]| [-–—] |—)"

GM_HEADING = re.compile(rf"[(\[]?{_EITHER}[)\]]? ?[:：]?", re.IGNORECASE)
GM_LABEL = re.compile(
    rf"[(\[]{_GM_PHRASE}\b[:：]?"
    rf"|[(\[]{_EITHER}(?:[)\]]|{_STOP})"
    rf"|(?:(?<![^\W_]){_WORDS}|{_PHRASE_BEGINS}{_PLAIN}){_STOP}"
    rf"|^[#*_ ]{{0,9}}{_WORDS}[*_ ]{{0,9}}$",
    re.IGNORECASE | re.MULTILINE,
)


def is_private(heading: str) -> bool:
    return bool(_HEADING.fullmatch(" ".join(heading[:100].split()).strip("*_#:： ")))


def split_at_gm_label(text: str) -> tuple[str, str]:
    """What comes before the first label, and the rest."""
    found = GM_LABEL.search(text)
    if not found:
        return text, ""
    return text[: found.start()].rstrip(" ,;:|-–—"), text[found.start() :]
