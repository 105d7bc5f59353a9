"""How a pool is built and ranked, and what losing costs."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest

from rulebook.dice import Die, Kind, Pool
from rulebook.refusal import Refusal, gettext_noop

SPECIALTY_DICE = 2
MAX_POOL = 200
DIFFICULTIES = {
    4: gettext_noop("Regular"),
    5: gettext_noop("Challenging"),
    6: gettext_noop("Heroic"),
}


@dataclass(frozen=True, slots=True)
class Hand:
    """What one character brings to a roll."""

    current: int
    specialty: bool = False
    gear: int = 0
    lucky_shot: bool = False


class Why(StrEnum):
    HIGHER = "higher"
    RAN_OUT = "ran_out"
    STAND_OFF = "stand_off"


@dataclass(frozen=True, slots=True)
class Verdict:
    winner: int | None  # 0 or 1, in the order the sides were given
    why: Why
    place: int  # how many pairs of dice tied before it was settled


class Darkworm:
    """Darkworm Colt: the highest die wins, and ties go to the next."""

    loss = 1

    def pool(self, hand: Hand) -> Pool:
        if hand.current < 1:
            raise Refusal(gettext_noop("That Cliché has no dice left. Choose another."))
        counts = {
            Kind.CLICHE: hand.current,
            Kind.SPECIALTY: SPECIALTY_DICE * hand.specialty,
            Kind.GEAR: hand.gear,
            Kind.LUCKY: int(hand.lucky_shot),
        }
        if sum(counts.values()) > MAX_POOL:
            raise Refusal(gettext_noop("A side rolls at most %(most)s dice."), most=MAX_POOL)
        return tuple(Die(kind) for kind, count in counts.items() for _ in range(count))

    def passes(self, rolled: Pool, difficulty: int) -> bool:
        return any(die.face >= difficulty for die in rolled)

    def compare(self, first: Pool, second: Pool) -> Verdict:
        sides = (sorted((die.face for die in side), reverse=True) for side in (first, second))
        for place, (ours, theirs) in enumerate(zip_longest(*sides, fillvalue=0)):
            if ours != theirs:
                why = Why.HIGHER if ours and theirs else Why.RAN_OUT
                return Verdict(int(theirs > ours), why, place)
        return Verdict(None, Why.STAND_OFF, len(first))


Ruleset = Darkworm
DEFAULT = "darkworm"
RULESETS: dict[str, Ruleset] = {DEFAULT: Darkworm()}
