"""One side's dice on the table, whether the server threw them or somebody really did.

A reading looks at a side one fact at a time. Of real dice it knows only what it has been told, and
`Unanswered` is raised for anything else: so a player is asked for exactly what the verdict needs.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from rulebook.dice import Die, Pool


class Ask(StrEnum):
    """Stored with the answers, so none can be renamed."""

    FACE = "face"
    GORE = "gore"
    MARKED = "marked"
    SET = "set"  # the face that scores
    COUNT = "count"  # how many dice show that face
    TOTAL = "total"
    SIXES = "sixes"  # how many of the side's sixes are one caster's
    MORE = "more"  # how many further sixes those exploded into


@dataclass(frozen=True, slots=True)
class Question:
    ask: Ask
    options: Sequence[int]  # for a face, 0 is "no more dice that count"
    prompt: str  # it may hold %(face)s, %(die)s for the marked die, and the member's %(name)s
    place: int = 0  # of a die, or of one of the side's members
    face: int = 0

    @property
    def is_of_a_face(self) -> bool:
        return self.ask in (Ask.FACE, Ask.GORE, Ask.MARKED, Ask.SET)

    @property
    def is_of_a_member(self) -> bool:
        return self.ask in (Ask.SIXES, Ask.MORE, Ask.MARKED)

    @property
    def is_typed(self) -> bool:
        return self.ask is Ask.TOTAL

    @property
    def key(self) -> str:
        return f"{self.ask}{self.place}"


@dataclass(frozen=True, slots=True)
class Side:
    dice: Pool  # laid out if the server threw them; blank if they are real
    real: bool = False
    answers: dict[str, int] = field(default_factory=dict)

    def answer(self, question: Question) -> int:
        if question.key in self.answers:
            return self.answers[question.key]
        if len(question.options) != 1:
            raise Unanswered(self, question)
        return question.options[0]

    def shown(self, die: Die) -> int:
        """The face of a real Gore Die or marked die, if it has been told, and else 0."""
        if die.gore:
            return self.answers.get(f"{Ask.GORE}0", 0)
        return self.answers.get(f"{Ask.MARKED}{die.owner}", 0) if die.marked else 0


class Unanswered(Exception):
    def __init__(self, side: Side, question: Question) -> None:
        self.side = side
        self.question = question
