"""From thrown dice to a verdict."""

from collections.abc import Collection
from contextlib import nullcontext, suppress
from dataclasses import replace

from rolls.events.rolls import BEGUN, INAPPROPRIATE, Chaos, MarkRead, Member, Roll
from rulebook import combat
from rulebook.combat import Blow
from rulebook.dice import Source
from rulebook.marked_die import is_read_on_a_hit
from rulebook.sides import Question, Unanswered
from rulebook.verdicts import Verdict, Why


def judged(roll: Roll, source: Source) -> Roll:
    reader = roll.rules.reader
    if roll.plan.difficulty:
        return with_marks(replace(roll, passed=reader.score(roll.sides[0]) >= roll.plan.difficulty))
    first, second = roll.sides
    roll = with_chaos(roll)
    roll = with_marks(replace(roll, outcome=combat.Outcome(reader.compare(first, second))))
    if roll.plan.harmless:
        return roll
    # Last, so that no question about real dice can make the server roll an extra die twice.
    return replace(roll, outcome=combat.settle(roll.rules, first, second, source, roll.hands()))


def with_marks(roll: Roll, *, told_only: bool = False) -> Roll:
    """Reads the marked dice that the verdict calls for."""
    if not roll.rules.marked_die:
        return roll
    marks = []
    for place, (side, team) in enumerate(zip(roll.sides, roll.members, strict=True)):
        if is_read_on_a_hit(roll.rules) and roll.winner != place:
            continue
        for die in sorted((die for die in side.dice if die.marked), key=lambda die: die.owner):
            with suppress(Unanswered) if told_only else nullcontext():
                face = combat.face_of(roll.rules, side, die)
                marks.append(MarkRead(team[die.owner].character, face))
    return replace(roll, marks=tuple(marks))


def with_chaos(roll: Roll, unread: int | None = None) -> Roll:
    """Counts each caster's sixes, taking `unread` for real dice that nobody has read out."""
    if roll.replaces:  # it has come already
        return roll
    chaos = []
    for side, place, member, spell in roll.casters():
        try:
            sixes = roll.rules.reader.sixes(roll.sides[side], place)
        except Unanswered:
            if unread is None:
                raise
            sixes, unread = unread, 0
        chaos += [Chaos(member.character, spell.school, sixes)] if sixes else []
    return replace(roll, chaos=tuple(chaos))


def overruled(roll: Roll, winner: int | None, loss: int) -> Roll:
    """The GM's verdict. For a check, side 0 winning is a success."""
    if roll.plan.difficulty:
        return with_marks(replace(roll, passed=winner == 0, ruled=True), told_only=True)
    old = roll.outcome
    if old and old.verdict.winner == winner:
        if loss != old.blow.loss:
            roll = replace(
                roll, outcome=replace(old, blow=Blow(loss), natural=None), volunteer=None
            )
        return replace(roll, hits=(), decided=False)
    gore = 0
    with suppress(Unanswered):
        gore = 0 if winner is None else combat.gore_face(roll.rules, roll.sides[winner])
    outcome = combat.Outcome(Verdict(winner, Why.RULED), Blow(loss), gore)
    return with_marks(replace(roll.undecided(), outcome=outcome, ruled=True), told_only=True)


def with_inappropriate(roll: Roll, characters: Collection[int]) -> Roll:
    """The GM's word on whose Clichés were."""

    def marked(member: Member) -> Member:
        unfit = member.character in characters and not member.hand.no_fit
        choice = member.choice.with_extra(INAPPROPRIATE, unfit)
        return replace(member, choice=choice, hand=replace(member.hand, inappropriate=unfit))

    return replace(roll, members=tuple(tuple(map(marked, team)) for team in roll.members))


def question_of(roll: Roll) -> tuple[int, Question] | None:
    """Which side's real dice must be read next, and for what."""
    try:
        judged(roll, lambda sides: 1)
    except Unanswered as need:
        return int(need.side is not roll.sides[0]), need.question
    return None


def one_answer_back(roll: Roll, place: int) -> Roll:
    """Without the last that a side gave. The database forgets their order, so they are replayed."""
    side = roll.sides[place]

    def told(keys: list[str]) -> Roll:
        answers = {BEGUN: 1} | {key: side.answers[key] for key in keys}
        return roll.with_side(place, replace(side, answers=answers))

    asked: list[str] = []
    while (next_one := question_of(told(asked))) and next_one[0] == place:
        if next_one[1].key not in side.answers:
            break
        asked.append(next_one[1].key)
    return told(asked[:-1])
