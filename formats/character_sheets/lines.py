"""From pasted text to tidy lines: markup off, wrapped lines joined, bare numbers bracketed."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby, zip_longest

from formats import private_labels
from formats.character_sheets.labels import BARE_DICE, LABEL, LUCK, RATING, SIDEKICK
from formats.character_sheets.quotes import seal, unseal
from formats.character_sheets.sheet import PRIVATE
from formats.plain_text import tidy
from rulebook.cliches import MAX_NAME, MAX_RATING

_BULLET = re.compile(r"(?:[-*+–—] |[•·◦▪‣●►\uf0b7] ?|\d{1,2}[.)] )")
_HEADING = re.compile(r"#{1,6} ?|={2,6} ?|(?:\*\*|__|\[b\]|<b>|<strong>)(?=.*(?:\*\*|__|b\]|>)$)")
_MARKUP = re.compile(
    r"\*+|(?<!\w)_+|(?<!_)_++(?!\w)|`|(?<![#=])[#=]{2,6}$"
    r"|\[/?(?:[biu*]|size|color|quote|list|code|center)(?:=[^\]]{0,40})?\]"
    r"|</?(?:[biup]|em|strong|li|[uo]l|h\d|div|span)(?: [^<>]{0,200})?>",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*~|:—– ]*")
# A PDF often gives a whole sheet as one line.
_RUN_IN = re.compile(
    r"(?<=[.;,)\]!?]) (?=(?:Hook|Tale|Description|Gear|Equipment):)"
    r"|(?<![Oo]ther)(?<!ary)(?<!ain) (?=Clich[eé]s:|Description:)"
    r"|(?<=\d\)\.) (?=[A-Z][^:()]{0,40}: [^:()]{1,80}\(\d)"
)
_GRID_HEAD = re.compile(r"(?:name|character|foe)(?: \| clich[eé]s?(?: #?\d)?)+", re.IGNORECASE)
_ENCLOSED = re.compile(
    r"(?P<name>[^()\[\]:]{1,80}) [(\[](?P<cliches>[^\W\d]"
    r"(?:[^()\[\]:]{1,80}+\(\d\d?\)(?:, [^()\[\]:]{1,80}+\(\d\d?\))*"
    r"|[^\d(),:]{1,80} \d(?:, [^\d(),:]{1,80} \d)+))[)\]]"
)
_PRICED_SIDEKICK = re.compile(rf"({SIDEKICK}) (\(\d\d?(?: dice)?\)): ([^()]+)", re.IGNORECASE)
_BARE = re.compile(
    rf"(?P<name>.{{1,170}}?)(?P<mark> ?(?:[-–—:=]|\.{{2,80}}) ?| )(?P<dice>{BARE_DICE})\.?",
    re.IGNORECASE,
)
_DICE_FIRST = re.compile(r"(?:\((\d{1,2})\)|(\d{1,2})d6?) (?:[-–—] )?(?!and )([^\W\d][^()]*)")
_PRONOUN = re.compile(r"(?:He|She|They|It|His|Her|Their|Its|I|We|You|This|When|If|See) [a-z]")
_SECRET = re.compile(r"(?:(?<=[.;)!?] )|(?<=[(\[]))(?:GM|DM|Secrets?|Private):")
_LOOKS = re.compile("appearance|height|weight|quote", re.IGNORECASE)
_SENTENCE_END = (".", "!", "?", "…")


@dataclass(slots=True)
class SheetLine:
    whole: str  # sealed, like `text`
    text: str  # without its label
    label: str = ""
    after_gap: bool = False
    heading: bool = False
    depth: int = 0  # of a Markdown heading
    bullet: bool = False
    rated: bool = False  # it lists Clichés
    verbatim: tuple[str, ...] = ()  # the lines marked `>` under a label
    below: list[str] = field(default_factory=list)  # the further lines of private notes

    @property
    def ends_sentence(self) -> bool:
        return self.text.endswith(_SENTENCE_END)

    def as_typed(self) -> list[str]:
        """With its bullet, and the empty line above it."""
        return [""] * self.after_gap + ["- " * self.bullet + unseal(self.whole)]


def lines_of(text: str) -> list[SheetLine]:
    lines = _tidied(text)
    bracketed = any(RATING.search(line.text) for line in lines)
    for paragraph in _paragraphs(lines):
        if not any(RATING.search(line.text) for line in paragraph):
            for line in paragraph:
                _bracket(line, spaces_too=not bracketed and line is not paragraph[0])
        for above, line, below in zip(paragraph, paragraph[1:], paragraph[2:], strict=False):
            amid = RATING.search(above.text) and RATING.search(below.text)
            if amid and not (line.label or line.heading) and re.search(r"\D [1-6]$", line.text):
                _bracket(line, spaces_too=True)
    lines = _joined(_with_notes_gathered(lines))
    for before, line in zip([None, *lines], lines, strict=False):
        line.rated = _lists_cliches(line, before)
    return lines


def _paragraphs(lines: list[SheetLine]) -> list[list[SheetLine]]:
    paragraphs: list[list[SheetLine]] = []
    for line in lines:
        if line.after_gap:
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def _tidied(text: str) -> list[SheetLine]:
    lines: list[SheetLine] = []
    gap = True
    for quoted, run in groupby(re.split(r"\r\n?|\n", text), lambda raw: raw.startswith(">")):
        if quoted and not gap and lines[-1].label and not lines[-1].text:
            lines[-1].verbatim = tuple(raw[1:].removeprefix(" ") for raw in run)
            continue
        for raw in run:
            for part in re.split(r"<br ?/?>", seal(tidy(raw.lstrip("> ").replace("\t", " | ")))):
                found = _tidy_line(part.strip("| "), gap)
                lines += found
                gap = not found
    return lines


def _without_cells(text: str) -> str:
    """In `Odo | Ferryman (4) | Liar (2)` the first cell is the name."""
    if not RATING.search(text):
        return text.replace(" | ", " - ")
    first, bar, rest = text.partition(" | ")
    if bar and not (RATING.search(first) or RATING.match(rest) or ":" in first):
        text = f"{first}: {rest}"
    return text.replace(" | ", "; ")


def _tidy_line(text: str, gap: bool) -> list[SheetLine]:
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    heading = _HEADING.match(text)
    text = text[heading.end() :] if heading else text
    text = tidy(_MARKUP.sub("", text))
    if _RULE.fullmatch(text) or _GRID_HEAD.fullmatch(text):
        return []
    if heading and private_labels.is_private(text) and not LABEL.match(text):
        text += ":"
    text, notes = _split_notes(text)
    lines = _parts(text) if text else []
    if notes:
        lines.append(_labelled(notes))
    lines[0] = replace(lines[0], after_gap=gap, heading=bool(heading), bullet=bool(bullet))
    lines[0].depth = heading[0].count("#") if heading else 0
    return lines


def _split_notes(text: str) -> tuple[str, str]:
    """A line as what is public, and the private notes with their label that it ends in."""
    if _labelled(text).label in PRIVATE:
        return "", text
    found = private_labels.MENTION.search(text) or _SECRET.search(text)
    if not found:
        return text, ""
    before, notes = text[: found.start()], text[found.start() :]
    if before.endswith(("(", "[")):
        before, notes = before[:-1], re.sub(r"[)\]]\.?$", "", notes)
    return before.rstrip("-–—|,; "), notes


def _labelled(text: str) -> SheetLine:
    if label := LABEL.match(text):
        return SheetLine(text, text[label.end() :], label.lastgroup or "")
    return SheetLine(text, text)


def _parts(text: str) -> list[SheetLine]:
    text = _without_cells(text)
    if (enclosed := _ENCLOSED.fullmatch(text)) and not LABEL.match(text):
        text = f"{enclosed['name']}: {enclosed['cliches']}"
    if priced := _PRICED_SIDEKICK.fullmatch(text):
        text = f"{priced[1]}: {priced[3]} {priced[2]}"
    if first := _DICE_FIRST.fullmatch(text):
        text = f"{first[3]} ({first[1] or first[2]})"
    return [_labelled(part) for part in _RUN_IN.split(text)]


def _with_notes_gathered(lines: list[SheetLine]) -> list[SheetLine]:
    """A private label takes the lines that go on from it, so that none of it passes for a name."""
    kept: list[SheetLine] = []
    below: list[str] = []
    notes, has_cliches = None, False
    for line, after in zip_longest(lines, lines[1:]):
        if notes and _is_more_notes(notes, line, after, first=not below, has_cliches=has_cliches):
            below += line.as_typed()
            notes.below = below
            continue
        kept.append(line)
        notes, below = line if line.label in PRIVATE and not line.verbatim else None, []
        if line.after_gap and not (line.label or line.ends_sentence):
            has_cliches = False
        has_cliches |= not notes and bool(RATING.search(line.text))
    return kept


def _is_more_notes(
    notes: SheetLine, line: SheetLine, after: SheetLine | None, *, first: bool, has_cliches: bool
) -> bool:
    alone = not notes.text
    if line.heading or line.verbatim:
        return 0 < notes.depth < line.depth and not line.verbatim
    if line.after_gap and not (alone and first):
        return line.ends_sentence and not (line.label or RATING.search(line.text))
    if line.label:
        listed = line.bullet and alone and not notes.bullet
        return listed or (line.label == "prose" and not _LOOKS.match(line.whole))
    if alone and first:
        return not (line.after_gap and (_is_cliche(line) or _heads_cliches(line, after)))
    if _is_cliche(line):
        return alone and has_cliches
    return not (LUCK.match(line.text) or (has_cliches and _heads_cliches(line, after)))


def _is_cliche(line: SheetLine) -> bool:
    sentence = line.ends_sentence and len(RATING.findall(line.text)) == 1
    return _lists_cliches(line, None) and not sentence


def _heads_cliches(line: SheetLine, after: SheetLine | None) -> bool:
    short = len(line.text.split()) <= 6 and not (line.ends_sentence or line.bullet)
    return short and after is not None and not after.after_gap and _is_cliche(after)


def _bracket(line: SheetLine, *, spaces_too: bool) -> None:
    """`Ferryman - 4` and `Ferryman 4, Liar 2`. Alone, `Agent 7` is more likely a name."""
    if line.label not in ("", "cliches", "sidekick") or LUCK.search(line.text):
        return
    pieces = [_BARE.fullmatch(piece) for piece in re.split(r"(?<=[\dde])[,;] ?(?=.)", line.text)]
    found = [piece for piece in pieces if piece]
    if len(found) < len(pieces):
        return
    numbers = [int(re.split(r"\D", piece["dice"])[0]) for piece in found]
    plain = found[0]["mark"] in (" ", "-") and found[0]["dice"].isdecimal()
    if max(numbers) <= MAX_RATING and (spaces_too or line.label or found[1:] or not plain):
        line.text = ", ".join(f"{piece['name']} ({piece['dice']})" for piece in found)


def _joined(lines: list[SheetLine]) -> list[SheetLine]:
    """From the end, since a line is known to be unfinished by the rating that follows it."""
    joined: list[SheetLine] = []
    for before, line in reversed(list(zip([None, *lines], lines, strict=False))):
        after = joined[-1] if joined else None
        if after and _runs_on(before, line, after):
            broken = line.text.endswith("-") and after.text[0].islower()
            glued = line.text[:-1] if broken else line.text + " "
            joined[-1] = replace(line, text=glued + after.text, whole=f"{line.whole} {after.whole}")
        else:
            joined.append(line)
    return joined[::-1]


def _runs_on(before: SheetLine | None, line: SheetLine, after: SheetLine) -> bool:
    if after.after_gap or after.label or after.bullet or not line.text:
        return False
    rating = RATING.search(after.text, 0, 2 * MAX_NAME)
    if not rating or line.label not in ("", "cliches", "sidekick") or len(after.text) > 2000:
        return False
    ratings = list(RATING.finditer(line.text))
    rest = line.text[ratings[-1].end() :] if ratings else line.text
    if not rest or line.ends_sentence or len(rest) > MAX_NAME or LUCK.search(line.text):
        return False
    if rating.start() == 0:
        return True
    if ratings:
        return rest[0] in ",;" or rest.startswith(" and")
    if line.label or line.after_gap or before is None:
        return line.label == "cliches"
    unfinished = RATING.search(before.text) and re.search(r"[)\]][,;][^()]*$", before.text[-90:])
    return bool(unfinished) or (after.text[0].islower() and not line.text[0].islower())


def _lists_cliches(line: SheetLine, before: SheetLine | None) -> bool:
    text = LUCK.sub("", line.text)
    ratings = list(RATING.finditer(text))
    if not ratings or line.label not in ("", "cliches"):
        return False
    if line.label:
        return True
    lead = text[: ratings[0].start()].strip()
    words = re.split(r": | [-–—] ", lead)[-1].split()
    if not words or _PRONOUN.match(lead):
        return False
    sentence = line.ends_sentence and not ratings[1:] and words[-1][0].islower()
    mid_sentence = (
        before is not None
        and before.label in ("description", "prose")
        and not (line.after_gap or before.ends_sentence)
        and lead[0].islower()
    )
    too_long = len(unseal(" ".join(words))) > 2 * MAX_NAME or (
        len(words) > 12 and ratings[-1].end() < len(text)
    )
    return not (mid_sentence or too_long or (sentence and len(words) > 4))
