"""Reading a room key as people paste it. What is not understood is kept as notes."""

import re
from dataclasses import dataclass, field

from rulebook.cliches import MAX_NAME, RATING, Rated, rated, tidy
from rulebook.refusal import Refusal, gettext_noop

MAX_BYTES = 200_000
MAX_ROOMS = 300
MAX_NOTES = 10_000

_KEY = r"(?P<key>[A-Z]?\d{1,3}[a-zA-Z]?|[A-Z])"
_WORD = r"(?i:room|area) ?#?"
_KEYED = re.compile(rf"(?:{_WORD}|[#(\[])?{_KEY}(?: ?[.):\]|]+(?![\d.])| ?[-–—]+ |[–—]) ?")
_NAMED_KEY = re.compile(rf"{_WORD}{_KEY}(?: |$)")
_BARE_KEY = re.compile(r"(?P<key>\d{1,3}[a-z]?) ")
_HEADING = re.compile(r"#{1,6} ")
_BULLET = re.compile(r"(?:[-*+>•·◦▪–] )+")
_EMPHASIS = re.compile(r"\*+|(?<!\w)_+|_(?!\w)|__|`")
_RULE = re.compile(r"[-=_*|:+ ]*")
_BREAK = re.compile(r": |:$| [-–—]+ |—| ?\| ?")
_SENTENCE_END = re.compile(r"(?<=\w{4})[.!?] ")
_ASIDE = re.compile(r"[,;] (?=[a-z])| (?=\()")
_TABLE_HEAD = re.compile(r"(?:#|no\.?|key|room|area) \|", re.IGNORECASE)
_OWN_CELL = re.compile(r" \| (\d{1,2})(?= \||$)")


@dataclass
class KeyedRoom:
    key: str  # empty where the text gives none
    name: str
    rating: int | None = None
    lines: list[str] = field(default_factory=list)

    @property
    def notes(self) -> str:
        return "\n".join(self.lines)


@dataclass
class Key:
    title: str = ""
    cliche: Rated | None = None
    lines: list[str] = field(default_factory=list)
    rooms: list[KeyedRoom] = field(default_factory=list)

    @property
    def notes(self) -> str:
        return "\n".join(self.lines)


@dataclass(frozen=True)
class _Line:
    number: int
    typed: str
    plain: str  # without Markdown
    heading: bool
    indent: int


def read_key(text: str) -> Key:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refusal(gettext_noop("Paste at most %(most)s KB at a time."), most=MAX_BYTES // 1000)
    lines = _lines(text)
    starts = _room_starts(lines)
    if len(starts) > MAX_ROOMS:
        raise Refusal(gettext_noop("A dungeon holds at most %(most)s rooms."), most=MAX_ROOMS)
    key = Key()
    for line in lines:
        if line.number in starts:
            key.rooms.append(_room(*starts[line.number]))
        elif key.rooms:
            _continue_room(key.rooms[-1], line)
        else:
            _read_heading(key, line)
    for name, notes in [(key.title, key.notes), *((room.name, room.notes) for room in key.rooms)]:
        if len(notes) > MAX_NOTES:
            raise Refusal(
                gettext_noop("The notes under “%(name)s” run past %(most)s characters."),
                name=name,
                most=MAX_NOTES,
            )
    return key


def read_room(text: str) -> KeyedRoom:
    """One room on one line, with or without a key."""
    text = tidy(text)
    found = _find_key(text)
    return _room(found["key"], text[found.end() :]) if found else _room("", text)


def _lines(text: str) -> list[_Line]:
    lines = []
    for number, typed in enumerate(text.splitlines()):
        # Cells pasted from a spreadsheet read like those of a Markdown table.
        cells = re.sub(r"\t+", " | ", typed.strip())
        plain = tidy(cells).strip("| ")
        if _RULE.fullmatch(plain) or (_TABLE_HEAD.match(plain) and not RATING.search(plain)):
            continue
        heading = _HEADING.match(plain)
        if mark := heading or _BULLET.match(plain):
            plain = plain[mark.end() :]
        plain = tidy(_EMPHASIS.sub("", plain)).removeprefix("| ")
        wide = typed.expandtabs(4)
        lines.append(
            _Line(number, tidy(typed), plain, bool(heading), len(wide) - len(wide.lstrip()))
        )
    return lines


def _find_key(text: str) -> re.Match[str] | None:
    if RATING.fullmatch(text):  # wrapped from the line before
        return None
    return _KEYED.match(text) or _NAMED_KEY.match(text)


def _without_lists(keyed: list[tuple[_Line, re.Match[str]]]) -> list[tuple[_Line, re.Match[str]]]:
    """An unrated line is an item in a room's notes if it is indented or its key is a room's."""
    taken = {found["key"] for line, found in keyed if RATING.search(line.plain)}
    rooms = []
    for line, found in keyed:
        indented = line.indent > keyed[0][0].indent + 1
        if RATING.search(line.plain) or not (indented or found["key"] in taken):
            rooms.append((line, found))
            taken.add(found["key"])
    return rooms


def _room_starts(lines: list[_Line]) -> dict[int, tuple[str, str]]:
    """Which lines begin a room, as `{line number: (key, the rest)}`, by the surest sign in use."""
    keyed = [(line, found) for line in lines if (found := _find_key(line.plain))]
    # Under keyed headings, a numbered list is part of the notes.
    keyed = [(line, found) for line, found in keyed if line.heading] or _without_lists(keyed)
    if not keyed:
        keyed = [(line, found) for line in lines if (found := _BARE_KEY.match(line.plain))]
        # "4 Bog Imps (2)" has a count, not a key. Bare keys count up from the first room.
        if [found["key"] for _, found in keyed[:2]] != ["1", "2"]:
            keyed = []
    if keyed:
        return {line.number: (found["key"], line.plain[found.end() :]) for line, found in keyed}
    titled = len(lines) > 1 and lines[0].typed.startswith("# ")
    body = [line for line in lines[titled:] if line.plain]
    rooms = [line for line in body if line.heading] or [x for x in body if _split(x.plain)[1]]
    return {line.number: ("", line.plain) for line in rooms or body}


def _split(text: str) -> tuple[str, re.Match[str] | None, str]:
    """A line's name, its rating, and what follows them."""
    rating, stop = RATING.search(text), _BREAK.search(text) or _SENTENCE_END.search(text)
    if rating and not (stop and stop.end() < rating.start()):
        return text[: rating.start()].rstrip(" :|-–—"), rating, text[rating.end() :]
    stop = min(
        filter(None, [stop, None if rating else _ASIDE.search(text)]),
        key=re.Match.start,
        default=None,
    )
    if not stop:
        return text.rstrip("."), None, ""
    # In "Crypt: Hall of Bones (3)" the number is the room's; inside a sentence it is a foe's.
    last = rating if rating and rating.end() == len(text) else None
    return text[: stop.start()].strip(), last, text[stop.end() :]


def _room(key: str, text: str) -> KeyedRoom:
    name, rating, rest = _split(_OWN_CELL.sub(r" (\1)", text, count=1))
    rest = rest.lstrip(" .,;:|-–—")
    if len(name) > MAX_NAME:
        name, rest = name[: MAX_NAME - 1].rsplit(" ", 1)[0] + "…", text
    dice = rated(name or key, int(rating["rating"])).rating if rating else None
    return KeyedRoom(key, name, dice, [rest] if rest else [])


def _continue_room(room: KeyedRoom, line: _Line) -> None:
    if not room.name and not room.lines:  # the key stood on a line of its own
        named = _room(room.key, line.plain)
        room.name, room.rating, room.lines = named.name, named.rating or room.rating, named.lines
    elif not room.rating and not room.lines and (rating := RATING.fullmatch(line.plain)):
        room.rating = rated(room.name, int(rating["rating"])).rating
    else:
        room.lines.append(line.typed)


def _read_heading(key: Key, line: _Line) -> None:
    rating = RATING.search(line.plain)
    name = line.plain[: rating.start()].strip() if rating else line.plain
    fits = 0 < len(name) <= MAX_NAME
    if fits and rating and rating.end() == len(line.plain) and not key.cliche:
        key.cliche = rated(name, int(rating["rating"]))
    elif fits and not (rating or key.title or key.cliche or key.lines or name.endswith(".")):
        key.title = name
    else:
        key.lines.append(line.typed)
