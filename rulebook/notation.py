"""Free rolls in dice notation: `3d6`, `d100`, `d66`, `4d6kh3`, `d20+3 vs 15`."""

import re
from dataclasses import dataclass
from operator import mul

from rulebook.dice import Source
from rulebook.refusal import Refusal, gettext_noop

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
_IN_DIGITS = (66, 666, 6666)  # a d6 for each digit

_TARGET = re.compile(r" ?(?:vs\.?|versus|against|>=|≥) ?(-?\d+)$")
_TERM = re.compile(
    r" ?(?P<sign>[-+])? ?"
    r"(?:(?P<count>\d+)? ?[dw](?P<sides>\d+|%)(?: ?(?P<pick>k[hl]?|d[hl])(?P<picked>\d+)?)?"
    r"|(?P<number>\d+))"
    r"(?: ?[*x] ?(?P<times>\d+))?"
)
_LOOK_ALIKES = str.maketrans("−–—×＋", "---x+", "\ufeff\u200b\u2060\u00ad")


@dataclass(frozen=True, slots=True)
class Term:
    count: int
    sides: int
    keep: int
    highest: bool = True
    factor: int = 1  # negative when the dice are subtracted
    digits: int = 1  # how many dice are read together as one number: a d66 is two of 6 sides

    @property
    def places(self) -> list[int]:
        """What a pip is worth on each of those dice."""
        return [10**place for place in reversed(range(self.digits))]


@dataclass(frozen=True, slots=True)
class Notation:
    text: str
    terms: tuple[Term, ...]
    bonus: int
    target: int | None


@dataclass(frozen=True, slots=True)
class FreeDie:
    sides: int
    face: int
    kept: bool


@dataclass(frozen=True, slots=True)
class FreeRoll:
    dice: tuple[FreeDie, ...]
    total: int
    passed: bool | None  # None without a target


def read_notation(text: str, *, in_digits: bool = True) -> Notation:
    """Without `in_digits`, a d66 is one die of 66 sides."""
    if len(text) > MAX_LENGTH:
        raise Refusal(gettext_noop("A roll holds at most %(most)s characters."), most=MAX_LENGTH)
    text = " ".join(text.translate(_LOOK_ALIKES).lower().split())
    target = _TARGET.search(text)
    body = text[: target.start()] if target else text
    terms, bonus, at = [], 0, 0
    while at < len(body):
        found = _TERM.match(body, at)
        if not found or (at and not found["sign"]):
            raise Refusal(
                gettext_noop("“%(rest)s” is not dice notation. Try 3d6, d100 or d20+3 vs 15."),
                rest=body[at:].strip(),
            )
        factor = _number(found["times"] or "1") * (-1 if found["sign"] == "-" else 1)
        if found["number"]:
            bonus += factor * _number(found["number"])
        else:
            terms.append(_term(found, factor, in_digits))
        at = found.end()
    if not terms:
        raise Refusal(gettext_noop("Name some dice to roll, like 3d6, d100 or d20+3 vs 15."))
    if sum(term.count * term.digits for term in terms) > MAX_DICE:
        raise Refusal(gettext_noop("A roll holds at most %(most)s dice."), most=MAX_DICE)
    return Notation(text, tuple(terms), bonus, _number(target[1]) if target else None)


def roll_notation(notation: Notation, source: Source) -> FreeRoll:
    dice, total = [], notation.bonus
    for term in notation.terms:
        places = term.places
        throws = [[source(term.sides) for _ in places] for _ in range(term.count)]
        values = [sum(map(mul, faces, places)) for faces in throws]
        ranked = sorted(range(term.count), key=values.__getitem__, reverse=term.highest)
        kept = set(ranked[: term.keep])
        total += term.factor * sum(values[n] for n in kept)
        for n, faces in enumerate(throws):
            dice += [FreeDie(term.sides, face, n in kept) for face in faces]
    passed = None if notation.target is None else total >= notation.target
    return FreeRoll(tuple(dice), total, passed)


def _number(digits: str) -> int:
    if abs(int(digits)) > MAX_NUMBER:
        raise Refusal(gettext_noop("Numbers in a roll go up to %(most)s."), most=MAX_NUMBER)
    return int(digits)


def _term(found: re.Match[str], factor: int, in_digits: bool) -> Term:
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    if not 2 <= sides <= MAX_SIDES:
        raise Refusal(gettext_noop("A die has from 2 to %(most)s sides."), most=MAX_SIDES)
    pick, picked = found["pick"] or "", int(found["picked"] or 1)
    keep = {"": count, "k": picked, "d": count - picked}[pick[:1]]
    if not 1 <= keep <= count:
        raise Refusal(
            gettext_noop("“%(term)s” must count at least one die, and no more than it rolls."),
            term=found[0].strip(" +-"),
        )
    sides, digits = (6, len(str(sides))) if in_digits and sides in _IN_DIGITS else (sides, 1)
    return Term(count, sides, keep, pick not in ("kl", "dh"), factor, digits)
