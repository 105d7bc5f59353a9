"""Odds for a screen, which would rather show none than wait for them."""

from fractions import Fraction
from functools import lru_cache

from rolls.events.rolls import Roll
from rulebook import magic, odds
from rulebook.dice import Die, Pool, compared
from rulebook.pools import Hand
from rulebook.rulesets import RULESETS

_MOST_WORK = 60_000  # about 70 dice a side
_LONGEST_DUEL = 100  # one rating times the other


def percent(chance: Fraction | float) -> int:
    """Only what is certain or impossible reads as 100 or 0."""
    return min(max(round(chance * 100), int(chance > 0)), 100 - int(chance < 1))


def _bare(pool: Pool) -> Pool:
    return tuple(
        Die(sides=d.sides, six_only=d.six_only, explodes=d.explodes) for d in compared(pool)
    )


@lru_cache(maxsize=2048)
def _odds(rules: str, first: Pool, second: Pool) -> odds.Odds:
    return RULESETS[rules].odds(first, second)


def chance_for(roll: Roll, side: int) -> Fraction | None:
    if roll.plan.difficulty:
        return odds.chance_to_meet(roll.sides[0].dice, roll.plan.difficulty)
    ours, theirs = _bare(roll.sides[side].dice), _bare(roll.sides[1 - side].dice)
    if RULESETS[roll.rules].odds_work(ours, theirs) > _MOST_WORK:
        return None
    return _odds(roll.rules, ours, theirs).win


@lru_cache(maxsize=1024)
def against(rules: str, ours: int, theirs: int) -> int | None:
    """One plain exchange, as a percentage."""
    if not (ours and theirs):
        return None
    pool = RULESETS[rules].pool
    return percent(_odds(rules, pool([Hand(ours)]), pool([Hand(theirs)])).win)


@lru_cache(maxsize=1024)
def duel(rules: str, ours: int, theirs: int) -> float | None:
    if not 0 < ours * theirs <= _LONGEST_DUEL:
        return None
    return odds.to_the_end(ours, theirs, RULESETS[rules].rounds, float)


def chaos(dice: int) -> tuple[int, str]:
    """Doom is rare enough to need its decimals."""
    chances = magic.chaos_odds(dice)
    return percent(chances.mishap), f"{float(chances.doom) * 100:.2g}"
