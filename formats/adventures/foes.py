"""The foes that a key's notes name, whether in a list of Clichés or in the middle of a sentence."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from formats.adventures.key_text import GM_PREFIX
from formats.adventures.marks import NUMBER_WORDS, is_like_a_title
from formats.character_sheets.sheet import MAX_CLICHES, Sheet, SheetCliche
from formats.cliches import RATING, read_cliche
from rulebook.cliches import MAX_NAME
from rulebook.refusal import Refusal

_ARTICLE = re.compile(r"an?|the|some|several|many|their|his|her|its|your|this|these|\d*d\d+|x")
_JOINING = re.compile(r"of|the|in|with|from|for|and|&|on|to|an?|at|de|von|van")
_GRAMMAR = re.compile(
    rf"{_JOINING.pattern}|or|but|by|as|into|is|are|was|were|be|has|have|if|when|then|there|here"
    r"|that|it|they|against|behind|under|inside|also|now|fights?|faces?|meets?|beware|\w+ly"
)
# A number in brackets after one of these points somewhere, or is to be beaten.
_NOT_A_FOE = re.compile(
    r"rooms?|areas?|scenes?|pages?|levels?|tables?|map|see|tn|dc|difficulty|target|number|damage"
    r"|doors?|stairs?|north|south|east|west|clich[eé]s?|rolls?|check|dice|die|above|below|exits?"
    r"|(?i:encounters?|events?|rumou?rs|tables?)"
)
_TABLE = re.compile(r"(?:random|wandering) (?:monsters?|foes?)", re.IGNORECASE)
_CLAUSE_END = re.compile(
    r"(?<!\bDr)(?<!\bMrs)(?<!\b[MS][rt])[.!?]+[”’\"]? |[,;:] |\.\.\.|[…—(•]| [-–] "
)
_TIMES = re.compile(r" ?[x×] ?(\d{1,2})\b", re.IGNORECASE)
_LISTED = re.compile(r"[,;]? ?(?:and )?")
_CLICHES = re.compile(r"clich[eé]s: ", re.IGNORECASE)
_LIST = re.compile(r"(?:[A-Z][^.:,()]{1,60}\(\d+\)[,.]? ?){2,12}")
_NO_NAME = re.compile(r"[:(]|[.!?]$")
_ENTRY = re.compile(r"[•*-]? ?(?!An? |The )[A-Z][^.:,()]*\(\d+\)(?:$|[,:]| [-–—])")
_OWNER = re.compile(
    r"(?:^|[.!?] )(?P<name>(?:(?:Dr|Mrs?|St)\. )?[^.!?:()]{2,60}?)"
    r"(?:: (?i:clich[eé]s?: )?| [-–—] | \()$"
)
_LABEL = re.compile(
    r"(?:.* )?(?:foes?|monsters?|enem(?:y|ies)|npcs?|clich[eé]s?|stats|encounters?|contents|notes?"
    r"|traps?|treasure|loot|conflicts?|inside|here|guards?|[gd]m|secret|\d+)",
    re.IGNORECASE,
)


def foes_in(lines: Iterable[str]) -> list[Sheet]:
    """Each once, in the largest number that it appears in."""
    found: dict[tuple[object, ...], Sheet] = {}
    for line in _with_owners([line.removeprefix(GM_PREFIX).strip() for line in lines]):
        for foe in _foes(line):
            dice = [(one.name.casefold(), one.rating) for one in foe.cliches]
            known = found.setdefault((foe.name.casefold(), *dice), foe)
            known.count = max(known.count, foe.count)
    return list(found.values())


def _with_owners(lines: list[str]) -> Iterator[str]:
    """A list of Clichés, with the name from a line above it put in front."""
    for n, line in enumerate(lines):
        label = _CLICHES.match(line)
        listed = line[label.end() :] if label else line
        if label or _LIST.fullmatch(line):
            above = reversed(lines[max(n - (3 if label else 1), 0) : n])
            name = next((one for one in above if _is_name(one) and not _NO_NAME.search(one)), "")
            if name or label:
                listed = f"{name or RATING.split(listed)[0].strip()}: {listed}"
        yield listed


def _foes(line: str) -> list[Sheet]:
    foes: list[Sheet] = []
    owner = None
    is_entry = bool(_ENTRY.match(line))
    for before, dice, times in _ratings(line):
        clause = _CLAUSE_END.split(before)[-1].strip()
        count, name = _counted_name(clause.split())
        lead_in = before.removesuffix(clause)
        listed = _LISTED.fullmatch(lead_in)
        count_leads = any(map(_count, clause.split()[:1]))
        if not listed or count_leads or times:
            owner = None
        named = _OWNER.search(lead_in)
        if named and _is_name(named["name"]) and not count_leads and clause[:1].isupper():
            owner = Sheet(named["name"].strip("•-* "))
        begins_entry = is_entry and not lead_in.strip("•-* ") and not (foes or count)
        # In a list of Clichés, every word counts.
        if (owner or (begins_entry and name[:1].islower())) and len(clause.split()) < 9:
            name = clause.lstrip("-* ").removeprefix("and ")
        if not name or (not owner and _is_reference(name)):
            continue
        with suppress(Refusal):
            read = read_cliche(f"{name} {dice}")
            foe = owner or Sheet(read.name)
            if len(foe.cliches) < MAX_CLICHES:
                foe.cliches.append(
                    SheetCliche(
                        read.name,
                        read.rating,
                        read.rating,
                        sides=read.sides,
                        double_pump=read.double_pump,
                    )
                )
            if len(foe.cliches) == 1:
                foe.count = times or (not owner and count) or 1
                foes.append(foe)
    return foes


def _ratings(line: str) -> Iterator[tuple[str, str, int]]:
    """The text before each, its dice, and the number in `Rats x4 (2)` or `Rats (2) x4`."""
    start = 0
    for rating in RATING.finditer(line):
        before, start = line[start : rating.start()].rstrip()[-200:], rating.end()
        times = _TIMES.match(line, start)
        if times:
            start = times.end()
        elif times := re.search(rf"(?<= ){_TIMES.pattern}$", before):
            before = before[: times.start()].rstrip()
        # `(+1)` is a bonus, and `(1d6)` is damage or a number of things.
        if not re.match(r". ?(?:[-+]|1[dD])", rating[0]):
            yield before, rating[0], int(times[1]) if times else 0


def _count(word: str) -> int:
    digits = word.removesuffix("x")
    return (
        int(digits) if digits.isdecimal() and len(digits) < 3 else NUMBER_WORDS.get(word.lower(), 0)
    )


def _begins_a_name(word: str) -> bool:
    return bool(_count(word) or _ARTICLE.fullmatch(word.lower()))


def _counted_name(words: list[str]) -> tuple[int, str]:
    """Capitals mark where a name begins. Without them it is the last few words."""
    words = [word.strip('“”"*_') or word for word in words]
    first = len(words)
    if words and not words[-1][0].islower():
        while first and (words[first - 1][0].isupper() or _JOINING.fullmatch(words[first - 1])):
            first -= 1
        while first < len(words) - 1 and (
            _begins_a_name(words[first]) or _GRAMMAR.fullmatch(words[first].lower())
        ):
            first += 1
    else:
        while first and not (
            _begins_a_name(words[first - 1]) or _GRAMMAR.fullmatch(words[first - 1].lower())
        ):
            first -= 1
        bounded = _begins_a_name(words[first - 1]) if first else True
        if len(words) - first > (3 if bounded else 2):
            first = len(words) - 2
    before = [word for word in words[:first] if word not in ("x", "×")]
    if len(before) > 1 and re.fullmatch(r"(?i)rooms?|areas?|scenes?|pages?", before[-2]):
        before = []  # its number is no count
    counts = [_count(word) for word in before[-2:] if not _GRAMMAR.fullmatch(word)]
    counted = before and not _GRAMMAR.fullmatch(before[-1]) and not _ARTICLE.fullmatch(before[-1])
    return max(counts) if counted else 0, " ".join(words[first:])


def _is_reference(name: str) -> bool:
    last = name.split()[-1] if " " in name else name.lower()
    return len(name) < 3 or bool(_NOT_A_FOE.fullmatch(last) or _TABLE.fullmatch(name))


def _is_name(text: str) -> bool:
    text = text.strip("•-* ")
    return len(text) <= MAX_NAME and is_like_a_title(text) and not _LABEL.fullmatch(text)
