"""Settling one exchange, and sharing out what it costs the losers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulebook.dice import Source
from rulebook.rulesets import Blow, Options, Ruleset
from rulebook.sides import Side
from rulebook.verdicts import Verdict

MAX_GORE = 7
_FINISHER = 3


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict
    blow: Blow = field(default_factory=lambda: Blow(0))
    gore: int = 0  # the winner's Gore Die


def settle(rules: Ruleset, options: Options, first: Side, second: Side, source: Source) -> Outcome:
    verdict = rules.compare(first, second)
    if verdict.winner is None:
        return Outcome(verdict)
    winner, loser = (second, first) if verdict.winner else (first, second)
    gore = winner.gore() if options.gore else 0
    # Last, so that no question about real dice can make the server roll it twice.
    return Outcome(verdict, rules.blow(winner, loser, options, source), gore)


def victim_among(current: Sequence[int], named: int | None = None) -> int:
    """Who takes a heavy hit: the one named, else whoever has most dice, else the first listed."""
    return named if named is not None else current.index(max(current))


def losses(members: int, victim: int, loss: int) -> list[int]:
    return [loss if place == victim else min(loss, 1) for place in range(members)]


def gore_level(face: int, victim_dice: int, options: Options) -> int:
    finished = face and options.gore_finisher and victim_dice == 1
    return min(face + _FINISHER, MAX_GORE) if finished else face
