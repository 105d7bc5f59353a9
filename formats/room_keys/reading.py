"""Reading a room key as people paste it. What is not understood is kept as notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from formats import plain_text, private_labels
from formats.cliches import PLAIN_RATING, RATING
from formats.plain_text import tidy
from formats.random_tables.rows import read_rows
from formats.room_keys.key import MAX_HOOK, Key, KeyedRoom, check_notes, check_room_count
from formats.room_keys.other_dice import other_dice_warnings
from rulebook.cliches import MAX_NAME, rated
from rulebook.random_tables import read_dice
from rulebook.refusal import Refusal, gettext_noop

_KEY = r"(?P<key>[A-Z]{0,2}\d{1,3}[a-zA-Z]?|[IVX]{2,6}|[A-Z])"
_WORD = r"(?i:room|area|location) ?#?"
_KEYED = re.compile(rf"(?:{_WORD}|[#(\[])?{_KEY}(?: ?[.):\]|]+(?![\d.])| ?[-–—]+ |[–—]) ?")
_NAMED_KEY = re.compile(rf"(?:{_WORD}|#){_KEY}(?: |$)")
_BARE_KEY = re.compile(r"(?P<key>[A-Z]?\d{1,3}[a-z]?) ")
_SEVERAL = re.compile(r"(?:(?i:rooms|areas) )?(\d{1,3})(?: ?[-–] ?| & | and |, )(\d{1,3})[.):] ")
_HEADING = re.compile(r"#{1,6} ")
_BULLET = re.compile(r"(?:[-*+>•·◦▪–] )+")
_EMPHASIS = re.compile(r"\*+|(?<!\w)_+|_(?!\w)|__|`")
_RULE = re.compile(r"[-=_*|:+ ]*")
_BREAK = re.compile(r": |:$| [-–—]+ |—| ?\| ?")
_SENTENCE_END = re.compile(r"(?<=\w{4})[.!?] ")
_ASIDE = re.compile(r"[,;] (?=[a-z])| (?=\()|(?<=[A-Z]{3}) (?=[A-Z][a-z]* [a-z])")
_COUNT = re.compile(r"(?<!\S)\d+(?:d\d+)? ")
_GRID_HEAD = re.compile(
    r"(?:#|no\.?|key|room|area) \|.*\b"
    r"(?:name|room|area|location|place|title|clich[eé]|rating|desc\w*|note|detail|content|what)s?\b",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(title|hook|(?:dungeon |room )?clich[eé]) ?: ", re.IGNORECASE)
_WANDERING = re.compile(
    r"(?:wandering (?:monsters?|encounters?|table)|random encounters?)(?: table)?"
    r"(?:[ ,:(]{1,3}(?:roll )?\d?d\d{1,3}\)?)?:?",
    re.IGNORECASE,
)
_ROW = re.compile(r"(?P<low>\d{1,3})(?: ?[-–] ?\d{1,3})?[.):| ]")
# A line that ends so was wrapped before a number, which is no key: "… leads to area / 3. Then …"
_POINTS_ON = re.compile(r"\b(?:room|area|see|page|to|in|from|of|and|DC)$")
_OWN_CELL = re.compile(r" \| (\d{1,2})(?= \||$)")

_ROOM_AS_NOTE = gettext_noop("Line %(line)s looks like a room, but was read as a note: “%(text)s”.")
_NOTE_AS_ROOM = gettext_noop(
    "Line %(line)s follows “%(label)s”, but was read as a room, whose name players will see."
)
_OPEN_ROW = gettext_noop("Players see all of a wandering row that is rolled openly: “%(text)s”.")


@dataclass(frozen=True)
class _KeyLine:
    number: int
    typed: str
    plain: str  # without Markdown
    heading: bool
    indent: int
    private: bool = False  # it stands under a line such as “GM notes:”


def is_key(text: str) -> bool:
    return bool(re.fullmatch(_KEY, text))


def read_key(text: str) -> Key:
    plain_text.check_paste(text)
    key = Key()
    lines = _with_private_marked(_without_wandering(key, _lines(text)))
    starts = _room_starts(lines)
    shared = _shared_starts(lines, starts)
    starts |= {number: (keys[0], rest) for number, (keys, rest) in shared.items()}
    check_room_count(len(starts) + sum(len(keys) - 1 for keys, _ in shared.values()))
    for line in lines:
        if line.number in starts:
            key.rooms.append(_room(*starts[line.number]))
        elif key.rooms:
            _continue_room(key.rooms[-1], line)
        else:
            _read_heading(key, line)
    alike = {keys[0]: keys for keys, _ in shared.values()}
    key.rooms = [
        replace(room, key=one, lines=[*room.lines])
        for room in key.rooms
        for one in alike.get(room.key, [room.key])
    ]
    for name, notes in [(key.title, key.notes), *((room.name, room.notes) for room in key.rooms)]:
        check_notes(name, notes)
    key.warnings += _doubts(key, lines, starts)
    return key


def read_room(text: str) -> KeyedRoom:
    """One room on one line, with or without a key."""
    text = tidy(text)
    found = _find_key(text)
    return _room(found["key"], text[found.end() :]) if found else _room("", text)


def _doubts(
    key: Key, lines: list[_KeyLine], starts: dict[int, tuple[str, str]]
) -> Iterator[Refusal]:
    """Notes that may be rooms, and what was marked as the GM's but stands in the open."""
    first_room = min(starts, default=0)
    for line in lines:
        text = starts[line.number][1] if line.number in starts else line.plain
        label = _LABEL.match(text)
        rates = "clich" in label[1].lower() if label else line.number < first_room
        if rates or line.number in starts or RATING.fullmatch(text):
            name, rating, rest = _split(text)
            yield from [] if rating else other_dice_warnings(line.number + 1, text, name, rest)
        like_a_room = _find_key(line.plain) or (line.private and _is_cliche(line.plain))
        if like_a_room and line.number not in starts and line.indent < 2:
            yield Refusal(_ROOM_AS_NOTE, line=line.number + 1, text=line.plain[:40])
    for before, line in pairwise(lines):
        if line.number in starts and private_labels.GM_HEADING.fullmatch(before.plain):
            yield Refusal(_NOTE_AS_ROOM, line=line.number + 1, label=before.plain)
    for row in filter(private_labels.GM_LABEL.search, key.wandering):
        yield Refusal(_OPEN_ROW, text=row[:80])


def _is_cliche(text: str) -> bool:
    return any(found.end() == len(text) for found in PLAIN_RATING.finditer(text))


def _with_private_marked(lines: list[_KeyLine]) -> list[_KeyLine]:
    """“GM notes:” covers its paragraph, and as a heading its section, up to the next room."""
    marked: list[_KeyLine] = []
    opener = None
    for line in lines:
        if private_labels.GM_HEADING.fullmatch(line.plain):
            opener = line
        elif opener:
            gap = marked[-1].number not in (opener.number, line.number - 1) and not opener.heading
            if gap or line.heading or _find_key(line.plain) or _LABEL.match(line.plain):
                opener = None
        marked.append(replace(line, private=True) if opener else line)
    return marked


def _lines(text: str) -> list[_KeyLine]:
    lines = []
    for number, typed in enumerate(text.splitlines()):
        # Cells pasted from a spreadsheet read like those of a Markdown table.
        cells = re.sub(r"\t+", " | ", typed.strip())
        plain = tidy(cells).strip("| ")
        if _RULE.fullmatch(plain) or (_GRID_HEAD.match(plain) and not PLAIN_RATING.search(plain)):
            continue
        heading = _HEADING.match(plain)
        if mark := heading or _BULLET.match(plain):
            plain = plain[mark.end() :]
        plain = tidy(_EMPHASIS.sub("", plain)).removeprefix("| ")
        wide = typed.expandtabs(4)
        indent = len(wide) - len(wide.lstrip())
        lines.append(_KeyLine(number, tidy(typed), plain, bool(heading), indent))
    return lines


def _without_wandering(key: Key, lines: list[_KeyLine]) -> list[_KeyLine]:
    """Takes out a wandering table: the bullets, or the climbing numbers, under its heading."""
    start = next((n for n, line in enumerate(lines) if _WANDERING.fullmatch(line.plain)), None)
    if start is None:
        return lines
    rows: list[str] = []
    last = 0
    for line in lines[start + 1 :]:
        numbered = _ROW.match(line.plain)
        climbs = numbered and int(numbered["low"]) > last and (last or not rows)
        # A gap ends a table that has its six, since the rooms may go on from 7.
        resumed = last >= 6 and line.number > lines[start + len(rows)].number + 1
        if line.heading or resumed or not (climbs or (not last and _BULLET.match(line.typed))):
            break
        last = int(numbered["low"]) if numbered and not _BULLET.match(line.typed) else last
        rows.append(line.plain)
    if not rows:
        return lines
    check_notes(lines[start].plain, table := "\n".join(rows))
    read_dice("", read_rows(table))
    key.wandering = rows
    return lines[:start] + lines[start + 1 + len(rows) :]


def _find_key(text: str) -> re.Match[str] | None:
    if PLAIN_RATING.fullmatch(text):  # wrapped from the line before
        return None
    found = _KEYED.match(text) or _NAMED_KEY.match(text)
    return None if found and private_labels.GM_LABEL.match(text) else found  # “G.M.:” is not room G


def _without_lists(
    keyed: list[tuple[_KeyLine, re.Match[str]]],
) -> list[tuple[_KeyLine, re.Match[str]]]:
    """An unrated line is an item in a room's notes if it is indented or its key is a room's."""
    taken = {found["key"] for line, found in keyed if PLAIN_RATING.search(line.plain)}
    rooms = []
    all_rated, next_item = True, None
    for line, found in keyed:
        indented = line.indent > keyed[0][0].indent + 1
        # Among rated rooms, a list may also count on past their keys.
        listed = found["key"] in taken or (all_rated and next_item == (line.number, found["key"]))
        if (rating := PLAIN_RATING.search(line.plain)) or not (indented or listed):
            rooms.append((line, found))
            taken.add(found["key"])
            all_rated &= bool(rating)
        elif found["key"].isdecimal() and not indented:
            next_item = line.number + 1, str(int(found["key"]) + 1)
    return rooms


def _shared_starts(
    lines: list[_KeyLine], starts: dict[int, tuple[str, str]]
) -> dict[int, tuple[list[str], str]]:
    """“3-4. Cells” is two rooms if it carries on from room 2, and else a table in the notes."""
    taken, shared = {key for key, _ in starts.values()}, {}
    last, heading = "", False
    for line in lines:
        if line.number in starts:
            last, heading = starts[line.number][0], line.heading
        elif found := _SEVERAL.match(line.plain):
            keys = [str(n) for n in range(int(found[1]), int(found[2]) + 1)]
            ranged = len(keys) == 2 or re.search("[-–]", found[0])
            follows = last == str(int(found[1]) - 1) and line.heading == heading
            last = ""
            if keys and ranged and follows and taken.isdisjoint(keys):
                shared[line.number], last = (keys, line.plain[found.end() :]), keys[-1]
                taken.update(keys)
    return shared


def _room_starts(lines: list[_KeyLine]) -> dict[int, tuple[str, str]]:
    """Which lines begin a room, as `{line number: (key, the rest)}`, by the surest sign in use."""
    titles = [n for n, line in enumerate(lines) if line.typed.startswith("# ")]
    sole_title = titles == [0] and not _BARE_KEY.match(lines[0].plain.replace(".", ""))
    # "# A. Smith's Cellar" is a title where the rooms are under lesser headings.
    if sole_title and any(line.typed.startswith("## ") for line in lines):
        lines = lines[1:]
    wrapped = {
        line.number
        for before, line in pairwise(lines)
        if line.number == before.number + 1
        and _POINTS_ON.search(before.plain)
        and not (
            line.heading
            or PLAIN_RATING.search(line.plain)
            or (_find_key(before.plain) and len(before.plain) < 40)
        )
    }
    unwrapped = (line for line in lines if line.number not in wrapped)
    keyed = [(line, found) for line in unwrapped if (found := _find_key(line.plain))]
    # Under keyed headings, a numbered list is part of the notes.
    keyed = [(line, found) for line, found in keyed if line.heading] or _without_lists(keyed)
    if not keyed:
        keyed = [(line, found) for line in lines if (found := _BARE_KEY.match(line.plain))]
        # "4 Bog Imps (2)" has a count, not a key. Bare keys count up from the first room.
        if not re.fullmatch(r"[A-Z]?1 [A-Z]?2", " ".join(found["key"] for _, found in keyed[:2])):
            keyed = []
    if keyed:
        return {line.number: (found["key"], line.plain[found.end() :]) for line, found in keyed}
    titled = len(lines) > 1 and lines[0].typed.startswith("# ")
    body = [
        line
        for line in lines[titled:]
        if not (line.private or _LABEL.match(line.plain))
        and private_labels.split_at_gm_label(line.plain)[0]
    ]
    rooms = [line for line in body if line.heading] or [x for x in body if _split(x.plain)[1]]
    return {line.number: ("", line.plain) for line in rooms or body}


def _split(text: str) -> tuple[str, re.Match[str] | None, str]:
    """A line's name, its rating, and what follows them."""
    rating, stop = PLAIN_RATING.search(text), _BREAK.search(text) or _SENTENCE_END.search(text)
    if rating and not (stop and stop.end() < rating.start()):
        return text[: rating.start()].rstrip(" :|-–—"), rating, text[rating.end() :]
    aside = None if rating else _ASIDE.search(text)
    stop = min(filter(None, [stop, aside]), key=re.Match.start, default=None)
    if not stop:
        return text.rstrip("."), None, ""
    # In "Crypt: Hall of Bones (3)" the number is the room's; inside a sentence it is a foe's.
    last = rating if rating and rating.end() == len(text) else None
    last = None if _COUNT.search(text, stop.end()) else last
    return text[: stop.start()].strip(), last, text[stop.end() :]


def _room(key: str, text: str) -> KeyedRoom:
    name, rating, rest = _split(_OWN_CELL.sub(r" (\1)", text, count=1))
    rest = rest.lstrip(" .,;:|-–—")
    shown, aside = private_labels.split_at_gm_label(text)
    if aside and len(shown) < len(name):
        name, rest = shown, aside
    if len(name) > MAX_NAME:
        name, rest = name[: MAX_NAME - 1].rsplit(" ", 1)[0] + "…", text
    dice = rated(name or key, int(rating["rating"])).rating if rating else None
    return KeyedRoom(key, name, dice, [rest] if rest else [])


def _continue_room(room: KeyedRoom, line: _KeyLine) -> None:
    if line.private:
        room.lines.append(line.typed)
    elif not room.name and not room.lines:  # the key stood on a line of its own
        named = _room(room.key, line.plain)
        room.name, room.rating, room.lines = named.name, named.rating or room.rating, named.lines
    elif not room.rating and not room.lines and (rating := PLAIN_RATING.fullmatch(line.plain)):
        room.rating = rated(room.name, int(rating["rating"])).rating
    else:
        label, rating = _LABEL.match(line.plain), PLAIN_RATING.search(line.plain)
        if label and rating and not room.rating and "clich" in label[1].lower():
            room.rating = rated(room.name or room.key, int(rating["rating"])).rating
        room.lines.append(line.typed)


def _read_heading(key: Key, line: _KeyLine) -> None:
    shown, aside = private_labels.split_at_gm_label(line.plain)
    if line.private:
        shown, aside = "", line.plain
    if aside:
        if shown:
            _read_heading(key, replace(line, typed=shown, plain=shown))
        key.lines.append(aside if shown else line.typed)
        return
    label = _LABEL.match(line.plain)
    text, kind = (line.plain[label.end() :], label[1].lower()) if label else (line.plain, "")
    rating = PLAIN_RATING.search(text)
    name = text[: rating.start()].strip() if rating else text
    fits = 0 < len(name) <= MAX_NAME and kind != "hook"
    first = not (key.cliche or key.lines or key.hook) and (line.heading or not name.endswith("."))
    if kind == "hook" and not key.hook and len(text) <= MAX_HOOK:
        key.hook = text
    elif fits and rating and rating.end() == len(text) and not key.cliche:
        key.cliche = rated(name, int(rating["rating"]))
    elif fits and not (rating or key.title) and (kind == "title" or (first and not kind)):
        key.title = name
    else:
        key.lines.append(line.typed)
        if kind == "hook" and len(text) > MAX_HOOK:
            words = gettext_noop("A hook holds at most %(most)s characters, so this is a GM note.")
            key.warnings.append(Refusal(words, most=MAX_HOOK))
