"""The odds of one rating against another: in an exchange, and in a fight to the end."""

from fractions import Fraction
from itertools import product

from rulebook.combat import is_critical
from rulebook.dice import Pool
from rulebook.odds import Number, Odds, to_the_end
from rulebook.pools import Hand, pool_of
from rulebook.rules import Rules


def _pool(rules: Rules, rating: int) -> Pool:
    return pool_of(rules, [Hand(rating)])


def exchange(rules: Rules, ours: int, theirs: int) -> Odds:
    return rules.reader.odds(_pool(rules, ours), _pool(rules, theirs))


def _losses(rules: Rules, winner: int, loser: int, win: Fraction) -> list[tuple[int, Fraction]]:
    if rules.critical == "none":
        return [(1, win)]
    pairs = product(*(rules.reader.scores(_pool(rules, n)).items() for n in (winner, loser)))
    critical = sum((p * q for (a, p), (b, q) in pairs if is_critical(a, b)), Fraction(0))
    costs = range(1, 7) if rules.critical == "d6" else [int(rules.critical)]
    return [(1, win - critical), *((cost, critical / len(costs)) for cost in costs)]


def fight(rules: Rules, ours: int, theirs: int, number: type[Number]) -> Number:
    """The chance of winning a duel. Exact fractions grow huge, so a screen asks for a float."""

    def rounds(a: int, b: int) -> list[tuple[int, int, Fraction]]:
        chances = exchange(rules, a, b)
        dealt = [(0, loss, chance) for loss, chance in _losses(rules, a, b, chances.win)]
        return dealt + [(loss, 0, chance) for loss, chance in _losses(rules, b, a, chances.lose)]

    return to_the_end(ours, theirs, rounds, number)
