"""One side's dice on the table, whether the server threw them or somebody really did.

The rules read a side one fact at a time. Of real dice they know only what they have been told, and
raise `Unanswered` for anything else: so a player is asked for exactly what the verdict needs.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

from rulebook.dice import Pool, compared

_LONGEST_CHAINS = 11  # further sixes that one caster can report


class Ask(StrEnum):
    FACE = "face"
    GORE = "gore"
    COUNT = "count"  # how many dice show the best face
    SIXES = "sixes"  # how many of the side's sixes are one caster's
    MORE = "more"  # how many further sixes those exploded into


@dataclass(frozen=True, slots=True)
class Question:
    ask: Ask
    options: tuple[int, ...]  # for a face, 0 is "no more dice that count"
    place: int = 0  # of a die, or of a caster among the side's members

    @property
    def is_of_a_face(self) -> bool:
        return self.ask in (Ask.FACE, Ask.GORE)

    @property
    def key(self) -> str:
        return f"{self.ask}{self.place}"


@dataclass(frozen=True, slots=True)
class Side:
    dice: Pool  # laid out if the server threw them; blank if they are real
    real: bool = False
    answers: dict[str, int] = field(default_factory=dict)
    by_sets: bool = False  # real dice are read as a best face and how many show it

    def face(self, place: int) -> int:
        """The best die's face at 0, the next at 1 and so on; 0 when no more count."""
        faces = self._real_faces() if self.real else iter(self._thrown_faces())
        return next(islice(faces, place, None), 0)

    def has(self, place: int) -> bool:
        """Whether a die counts there, which for most real dice needs no asking."""
        if self.real and self.by_sets:
            return place < len(self.dice) + sum(more for _, more in self._real_sixes().values())
        plain = sum(not die.six_only for die in compared(self.dice)) if self.real else 0
        return place < plain or bool(self.face(place))

    def best_set(self) -> tuple[int, int]:
        """The highest face and how many show it, explosions included."""
        best = self.face(0)
        if not (self.real and best):
            return best, self._thrown_faces().count(best)
        return best, self._showing(best) + sum(more for _, more in self._real_sixes().values())

    def sixes(self, caster: int) -> int:
        if self.real:
            return sum(self._real_sixes().get(caster, ()))
        return sum(len(die.chain) for die in self.dice if die.owner == caster)

    def gore(self) -> int:
        """The Gore Die's face, or 0 if there is none."""
        red = next((die for die in self.dice if die.gore), None)
        if not red or not self.real:
            return red.face if red else 0
        told, options = self.told(), set(range(1, 7))
        if red in compared(self.dice) and told:
            unread = len(told) < len(self.dice) if red.six_only else self.has(len(told))
            untold = range(1, (6 if red.six_only else told[-1]) + 1) if unread else ()
            options &= {*told, *untold}
        return self._answer(Ask.GORE, sorted(options))

    def told(self) -> list[int]:
        """The faces of real dice that are known, from the best down."""
        faces: list[int] = []
        with suppress(Unanswered):
            faces.extend(self._real_faces())
        return faces

    def _thrown_faces(self) -> list[int]:
        further = sum(die.chain.count(6) for die in self.dice)
        return [6] * further + [die.value for die in self.dice if die.value]

    def _real_faces(self) -> Iterator[int]:
        return self._real_sets() if self.by_sets else self._real_singly()

    def _real_singly(self) -> Iterator[int]:
        dice = compared(self.dice)
        plain = sum(not die.six_only for die in dice)
        faces: list[int] = []
        for place, sides in enumerate(sorted((die.sides for die in dice), reverse=True)):
            options = list(range(1, min([sides, *faces[-1:]]) + 1))
            if place >= plain:
                # A plain die is left only if an earlier 6 came from a die that needed one.
                some_left = place - faces.count(6) < plain
                options = [0, *(n for n in options if some_left or n == 6)]
            faces.append(self._answer(Ask.FACE, options, place))
            if not faces[-1]:
                return
            yield faces[-1]

    def _real_sets(self) -> Iterator[int]:
        if not self.dice:
            return
        best = self._answer(Ask.FACE, range(1, 7))
        yield best
        count, most = self.best_set()[1], best - 1
        yield from [best] * (count - 1)
        for place in range(count, count + len(self.dice) - self._showing(best)):
            most = self._answer(Ask.FACE, range(1, most + 1), place)
            yield most

    def _showing(self, best: int) -> int:
        count = len(self.dice)
        return self._answer(Ask.COUNT, range(1 if best > 1 else count, count + 1))

    def _real_sixes(self) -> dict[int, tuple[int, int]]:
        """For each caster, their sixes as thrown and the further ones."""
        casters = sorted({die.owner for die in self.dice if die.explodes})
        if not casters or self.face(0) != 6:
            return {}
        found, sixes, dice = {}, self._showing(6), len(self.dice)
        for caster in casters:
            own = sum(die.owner == caster for die in self.dice)
            dice -= own
            possible = range(max(sixes - dice, 0), min(own, sixes) + 1)
            theirs = self._answer(Ask.SIXES, possible, caster)
            more = self._answer(Ask.MORE, range(_LONGEST_CHAINS + 1), caster) if theirs else 0
            found[caster], sixes = (theirs, more), sixes - theirs
        return found

    def _answer(self, ask: Ask, options: Iterable[int], place: int = 0) -> int:
        question = Question(ask, tuple(options), place)
        if len(question.options) == 1:
            return question.options[0]
        if question.key not in self.answers:
            raise Unanswered(self, question)
        return self.answers[question.key]


class Unanswered(Exception):
    def __init__(self, side: Side, question: Question) -> None:
        self.side = side
        self.question = question
