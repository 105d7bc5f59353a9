"""One side's dice on the table, whether the server threw them or somebody really did.

The rules read a side one fact at a time. Of real dice they know only what they have been told, and
raise `Unanswered` for anything else: so a player is asked for exactly what the verdict needs.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

from rulebook.dice import Pool, compared


class Ask(StrEnum):
    FACE = "face"
    GORE = "gore"


@dataclass(frozen=True, slots=True)
class Question:
    ask: Ask
    options: tuple[int, ...]  # for a face, 0 is "no more dice that count"
    place: int = 0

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

    def face(self, place: int) -> int:
        """The best die's face at 0, the next at 1 and so on; 0 when no more count."""
        if not self.real:
            return self.dice[place].value if place < len(self.dice) else 0
        return next(islice(self._real_faces(), place, None), 0)

    def has(self, place: int) -> bool:
        """Whether a die counts there, which for most real dice needs no asking."""
        plain = sum(not die.six_only for die in compared(self.dice)) if self.real else 0
        return place < plain or bool(self.face(place))

    def gore(self) -> int:
        """The Gore Die's face, or 0 if there is none."""
        red = next((die for die in self.dice if die.gore), None)
        if not red or not self.real:
            return red.face if red else 0
        told, dice = self.told(), compared(self.dice)
        options = set(range(1, 7))
        if red in dice and told and not red.six_only:
            untold = range(1, told[-1] + 1) if len(told) < len(dice) else ()
            options &= {*told, *untold}
        return self._answer(Question(Ask.GORE, tuple(sorted(options))))

    def told(self) -> list[int]:
        """The faces of real dice that are known, from the best down."""
        faces: list[int] = []
        with suppress(Unanswered):
            faces.extend(self._real_faces())
        return faces

    def _real_faces(self) -> Iterator[int]:
        dice = compared(self.dice)
        plain = sum(not die.six_only for die in dice)
        faces: list[int] = []
        for place, sides in enumerate(sorted((die.sides for die in dice), reverse=True)):
            most = min([sides, *faces[-1:]])
            options = list(range(1, most + 1))
            if place >= plain:
                # A plain die is left only if an earlier 6 came from a die that needed one.
                some_left = place - faces.count(6) < plain
                options = [0, *(n for n in options if some_left or n == 6)]
            faces.append(self._answer(Question(Ask.FACE, tuple(options), place)))
            if not faces[-1]:
                return
            yield faces[-1]

    def _answer(self, question: Question) -> int:
        if len(question.options) == 1:
            return question.options[0]
        if question.key not in self.answers:
            raise Unanswered(self, question)
        return self.answers[question.key]


class Unanswered(Exception):
    def __init__(self, side: Side, question: Question) -> None:
        self.side = side
        self.question = question
