"""What readings share in which a face scores itself times the number of dice that show it."""

from abc import abstractmethod
from collections.abc import Sequence
from math import prod

from rulebook.readings.base import Reading
from rulebook.refusal import Words
from rulebook.sides import Side


class SetReading(Reading):
    @abstractmethod
    def scoring_set(self, side: Side) -> tuple[int, int]:
        """The face and how many show it, further sixes included. Zeros if no die counts."""

    def score(self, side: Side) -> int:
        return prod(self.scoring_set(side))

    def tally(self, side: Side) -> Words:
        face, count = self.scoring_set(side)
        message = "%(score)s (%(count)s × %(face)s)" if count > 1 else "%(score)s"
        return Words(message, score=face * count, count=count, face=face)

    def counted(self, side: Side, values: Sequence[int]) -> list[bool]:
        face, _ = self.scoring_set(side)
        return [value == face for value in values]
