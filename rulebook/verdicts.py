"""Who won, and why."""

from dataclasses import dataclass
from enum import StrEnum


class Why(StrEnum):
    HIGHER = "higher"  # die
    SCORE = "score"
    RAN_OUT = "ran_out"
    STAND_OFF = "stand_off"  # every die ties
    EQUAL = "equal"  # so do the scores, and the reading looks no further
    RULED = "ruled"  # by the GM, whatever the dice say


@dataclass(frozen=True, slots=True)
class Verdict:
    winner: int | None  # 0 or 1, in the order the sides were given
    why: Why
    place: int = 0  # how many pairs of dice tied before it was settled
    scores: tuple[int, ...] = ()  # under a reading that compares them
