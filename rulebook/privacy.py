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


def is_private(heading: str) -> bool:
    return bool(_HEADING.fullmatch(" ".join(heading[:100].split()).strip("*_#:： ")))
