"""The odds of one rating against another: in an exchange, and in a fight to the end.

A duel counts Critical Hits and Killing Blows, but not gore, and nobody changes Cliché or boosts.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import lcm, prod
from typing import Generic, NamedTuple, TypeVar

from rulebook.combat import KILLING_BLOW_LOSS
from rulebook.dice import Pool
from rulebook.odds import Odds
from rulebook.pools import Hand, pool_of
from rulebook.rules import Rules

Number = TypeVar("Number", Fraction, float)
Sizes = tuple[int, int]  # of our dice and theirs, with Funky Dice

_LONGEST_FRACTION = (
    8000  # bits. Far longer ones are slow to add up, and hard to print or read back.
)
_PLACES = 12


@dataclass(frozen=True, slots=True)
class Matchup:
    exchange: float  # the chance of winning one
    fight: float  # and of winning a duel to the end
    rounds: float  # how long that lasts on average, stand-offs included


class _Fighter(NamedTuple):
    rating: int
    sides: int = 6
    no_six: bool = False  # it is given that every die shows less


class _Exchanges(Generic[Number]):
    """What one exchange can cost. A duel meets the same pools often, so each is counted once."""

    def __init__(self, rules: Rules, number: type[Number]) -> None:
        self.rules = rules
        self.number: type[Number] = number
        self._pool, self._scores = cache(self._pool_of), cache(self._scores_of)
        self._odds: dict[tuple[_Fighter, _Fighter], Odds] = {}
        self._costs = {hit: _costs(rules, *hit) for hit in product((False, True), repeat=2)}

    def _pool_of(self, fighter: _Fighter) -> Pool:
        pool = pool_of(self.rules, [Hand(fighter.rating, sides=fighter.sides)])
        return tuple(replace(d, sides=min(d.sides, 5)) for d in pool) if fighter.no_six else pool

    def _scores_of(self, fighter: _Fighter) -> tuple[list[int], list[int]]:
        """The ways of each score from 0, and of each or less."""
        chances = self.rules.reader.scores(self._pool(fighter))
        throws = lcm(*(chance.denominator for chance in chances.values()))
        ways = [int(chances.get(score, 0) * throws) for score in range(max(chances) + 1)]
        return ways, list(accumulate(ways))

    def win(self, winner: _Fighter, loser: _Fighter) -> Fraction:
        if (loser, winner) in self._odds:
            return self._odds[loser, winner].lose
        if (winner, loser) not in self._odds:
            self._odds[winner, loser] = self.rules.reader.odds(*map(self._pool, (winner, loser)))
        return self._odds[winner, loser].win

    def _critical(self, winner: _Fighter, loser: _Fighter) -> Fraction:
        if self.rules.critical == "none":
            return Fraction(0)
        (ours, all_ours), (_, up_to) = self._scores(winner), self._scores(loser)
        under_half = (up_to[min((score - 1) // 2, len(up_to) - 1)] for score in range(1, len(ours)))
        ways = sum(a * b for a, b in zip(ours[1:], under_half, strict=True))
        return Fraction(ways, all_ours[-1] * up_to[-1])

    def hits(self, winner: _Fighter, loser: _Fighter) -> dict[int, Number]:
        """By the dice that the loser loses, the chance."""
        win = mild_win = self.win(winner, loser)
        critical = mild_critical = self._critical(winner, loser)
        if self.rules.killing_blow:
            mild = winner._replace(no_six=True)
            share = Fraction(*(prod(d.sides for d in self._pool(one)) for one in (mild, winner)))
            mild_win = share * self.win(mild, loser)
            mild_critical = share * self._critical(mild, loser)
        kinds = {
            (False, False): mild_win - mild_critical,
            (True, False): mild_critical,
            (False, True): win - critical - mild_win + mild_critical,
            (True, True): critical - mild_critical,
        }
        hits: dict[int, Number] = {}
        for kind, chance in kinds.items():
            costs = self._costs[kind]
            for loss, ways in costs.items() if chance else ():
                hits[loss] = hits.get(loss, 0) + self.number(chance) * ways / costs.total()
        return hits


def _costs(rules: Rules, critical: bool, killing: bool) -> Counter[int]:
    """The ways that such a hit takes each number of dice, the heaviest counting."""
    criticals: Sequence[int] = [1]
    if critical and rules.critical != "none":
        criticals = range(1, 7) if rules.critical == "d6" else [int(rules.critical)]
    killings = [KILLING_BLOW_LOSS.get(face, 1) for face in range(1, 7)] if killing else [1]
    return Counter(map(max, product(criticals, killings)))


class _Duels(Generic[Number]):
    """Each duel leads only to smaller ones, so they are worked out from the smallest up."""

    def __init__(self, rules: Rules, number: type[Number], sides: Sizes) -> None:
        self.exchanges: _Exchanges[Number] = _Exchanges(rules, number)
        self.sides = sides
        self.won: dict[tuple[int, int], Number] = {}
        self.rounds: dict[tuple[int, int], float] = {}

    def work_out(self, a: int, b: int) -> Number:
        number, hits = self.exchanges.number, self.exchanges.hits
        ours, theirs = _Fighter(a, self.sides[0]), _Fighter(b, self.sides[1])
        steps = [((a, b - loss), chance) for loss, chance in hits(ours, theirs).items()]
        steps += [((a - loss, b), chance) for loss, chance in hits(theirs, ours).items()]
        won, decisive, rounds = number(0), number(0), 1.0
        for left, chance in steps:
            won += chance * self.won.get(left, number(left[1] <= 0))
            rounds += float(chance) * self.rounds.get(left, 0.0)
            decisive += chance
        self.won[a, b], self.rounds[a, b] = won / decisive, rounds / float(decisive)
        return self.won[a, b]


def exchange(rules: Rules, ours: int, theirs: int, sides: Sizes = (6, 6)) -> Odds:
    first, second = Hand(ours, sides=sides[0]), Hand(theirs, sides=sides[1])
    return rules.reader.odds(pool_of(rules, [first]), pool_of(rules, [second]))


def fight(
    rules: Rules, ours: int, theirs: int, number: type[Number], sides: Sizes = (6, 6)
) -> Number:
    """The chance of winning a duel. A fraction that would run to pages is rounded instead."""
    duels = _Duels(rules, number, sides)
    for a, b in product(range(1, ours + 1), range(1, theirs + 1)):
        won = duels.work_out(a, b)
        if isinstance(won, Fraction) and won.denominator.bit_length() > _LONGEST_FRACTION:
            return number(round(Fraction(fight(rules, ours, theirs, float, sides)), _PLACES))
    return duels.won[ours, theirs]


def chart(rules: Rules, ratings: Sequence[int] = range(1, 7)) -> dict[tuple[int, int], Matchup]:
    """Each rating against each, ours first."""
    duels = _Duels(rules, float, (6, 6))
    for a, b in product(range(1, max(ratings) + 1), repeat=2):
        duels.work_out(a, b)
    return {
        (a, b): Matchup(
            float(duels.exchanges.win(_Fighter(a), _Fighter(b))),
            duels.won[a, b],
            duels.rounds[a, b],
        )
        for a, b in product(ratings, repeat=2)
    }
