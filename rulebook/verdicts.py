"""Who won, and why."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import count

from rulebook.sides import Side


class Why(StrEnum):
    HIGHER = "higher"
    SCORE = "score"
    RAN_OUT = "ran_out"
    STAND_OFF = "stand_off"
    RULED = "ruled"  # by the GM, whatever the dice say


@dataclass(frozen=True, slots=True)
class Verdict:
    winner: int | None  # 0 or 1, in the order the sides were given
    why: Why
    place: int = 0  # how many pairs of dice tied before it was settled
    scores: tuple[int, ...] = ()  # in rules that have them


def die_by_die(first: Side, second: Side) -> Verdict:
    for place in count():
        ours, theirs = first.has(place), second.has(place)
        if not (ours and theirs):
            break
        if difference := first.face(place) - second.face(place):
            return Verdict(int(difference < 0), Why.HIGHER, place)
    if ours or theirs:
        return Verdict(int(theirs), Why.RAN_OUT, place)
    return Verdict(None, Why.STAND_OFF, place)
