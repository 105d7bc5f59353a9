"""The odds of one rating against another: in an exchange, and in a fight to the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import TypeVar

from rulebook.combat import is_critical
from rulebook.dice import Pool
from rulebook.odds import Odds
from rulebook.pools import Hand, pool_of
from rulebook.rules import Rules

Number = TypeVar("Number", Fraction, float)


@dataclass(frozen=True, slots=True)
class Matchup:
    exchange: float  # the chance of winning one
    fight: float  # and of winning a duel to the end
    rounds: float  # how long that lasts on average, stand-offs included


def _pool(rules: Rules, rating: int, sides: int) -> Pool:
    return pool_of(rules, [Hand(rating, sides=sides)])


def exchange(rules: Rules, ours: int, theirs: int, sides: tuple[int, int] = (6, 6)) -> Odds:
    return rules.reader.odds(_pool(rules, ours, sides[0]), _pool(rules, theirs, sides[1]))


def _losses(rules: Rules, winner: Pool, loser: Pool, win: Fraction) -> list[tuple[int, Fraction]]:
    if rules.critical == "none":
        return [(1, win)]
    pairs = product(*(rules.reader.scores(pool).items() for pool in (winner, loser)))
    critical = sum((p * q for (a, p), (b, q) in pairs if is_critical(a, b)), Fraction(0))
    costs = range(1, 7) if rules.critical == "d6" else [int(rules.critical)]
    return [(1, win - critical), *((cost, critical / len(costs)) for cost in costs)]


def _duels(
    rules: Rules, ours: int, theirs: int, number: type[Number], sides: tuple[int, int]
) -> dict[tuple[int, int], tuple[Number, Number, Number]]:
    found: dict[tuple[int, int], tuple[Number, Number, Number]] = {}
    for a, b in product(range(1, ours + 1), range(1, theirs + 1)):
        first, second = _pool(rules, a, sides[0]), _pool(rules, b, sides[1])
        odds = rules.reader.odds(first, second)
        steps = [((a, b - loss), p) for loss, p in _losses(rules, first, second, odds.win)]
        steps += [((a - loss, b), p) for loss, p in _losses(rules, second, first, odds.lose)]
        won, rounds, decisive = number(0), number(1), number(odds.win + odds.lose)
        for left, chance in steps:
            after = found.get(left, (number(0), number(left[1] <= 0), number(0)))
            won, rounds = won + number(chance) * after[1], rounds + number(chance) * after[2]
        found[a, b] = number(odds.win), won / decisive, rounds / decisive
    return found


def fight(
    rules: Rules, ours: int, theirs: int, number: type[Number], sides: tuple[int, int] = (6, 6)
) -> Number:
    """The chance of winning a duel. Exact fractions grow huge, so a screen asks for a float."""
    return _duels(rules, ours, theirs, number, sides)[ours, theirs][1]


def chart(rules: Rules, ratings: Sequence[int] = range(1, 7)) -> dict[tuple[int, int], Matchup]:
    """Each rating against each, ours first."""
    duels = _duels(rules, max(ratings), max(ratings), float, (6, 6))
    return {pair: Matchup(*duels[pair]) for pair in product(ratings, repeat=2)}
