"""Putting a roll's dice to the rules, or to the GM."""

from contextlib import suppress
from dataclasses import replace

from rolls.events.rolls import Chaos, Roll
from rulebook import combat
from rulebook.dice import Source
from rulebook.rulesets import RULESETS, Blow
from rulebook.sides import Question, Unanswered
from rulebook.verdicts import Verdict, Why


def with_chaos(roll: Roll, unread: int | None = None) -> Roll:
    """Counts each caster's sixes, taking `unread` for real dice that nobody has read out."""
    chaos = []
    for side, place, member, spell in roll.casters():
        try:
            sixes = roll.sides[side].sixes(place)
        except Unanswered:
            if unread is None:
                raise
            sixes, unread = unread, 0
        chaos += [Chaos(member.character, spell.school, sixes)] if sixes else []
    return replace(roll, chaos=tuple(chaos))


def judged(roll: Roll, source: Source) -> Roll:
    rules = RULESETS[roll.rules]
    if roll.plan.difficulty:
        return replace(roll, passed=rules.passes(roll.sides[0], roll.plan.difficulty))
    first, second = roll.sides
    roll = with_chaos(roll)
    if roll.plan.harmless:
        return replace(roll, outcome=combat.Outcome(rules.compare(first, second)))
    return replace(roll, outcome=combat.settle(rules, roll.options, first, second, source))


def overruled(roll: Roll, winner: int | None, loss: int) -> Roll:
    """The GM's verdict. For a check, side 0 winning is a success."""
    if roll.plan.difficulty:
        return replace(roll, passed=winner == 0, ruled=True)
    old = roll.outcome
    if old and old.verdict.winner == winner:
        outcome = old if loss == old.blow.loss else replace(old, blow=Blow(loss))
        return replace(roll, outcome=outcome, hits=(), decided=False)
    gore = 0
    with suppress(Unanswered):
        gore = 0 if winner is None else roll.sides[winner].gore()
    outcome = combat.Outcome(Verdict(winner, Why.RULED), Blow(loss), gore)
    return replace(roll.undecided(), outcome=outcome, ruled=True)


def question_of(roll: Roll) -> tuple[int, Question] | None:
    """Which side's real dice must be read next, and for what."""
    try:
        judged(roll, lambda sides: 1)
    except Unanswered as need:
        return int(need.side is not roll.sides[0]), need.question
    return None
