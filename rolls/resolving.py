"""Carrying a roll as far as it can go: to its result, or to whatever it must wait for."""

from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns import chance
from campaigns.actions import Action
from campaigns.stored import dump
from rolls import results
from rolls.models import Call
from rolls.pools import pick_up
from rolls.records import Chaos, Plan, Roll
from rolls.scene import Scene, SeenCall, load_scene
from rolls.sessions import ensure_session
from rulebook import combat
from rulebook.dice import Source, throw
from rulebook.refusal import Refusal
from rulebook.rulesets import RULESETS, Blow
from rulebook.sides import Question, Unanswered
from rulebook.verdicts import Verdict, Why


def ready_to_roll(act: Action, *, secret: bool = False) -> Scene:
    """A secret roll starts no session, which would give it away."""
    if act.campaign.paused:
        raise Refusal(_("The table is paused."))
    if not secret:
        ensure_session(act)
    scene = load_scene(act.campaign)
    if scene.lapsed:
        Call.objects.filter(pk__in=scene.lapsed).delete()
    return scene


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


def _keep(act: Action, call: SeenCall | None, plan: Plan, roll: Roll | None) -> None:
    stored = Call(
        pk=call.pk if call else None,
        campaign=act.campaign,
        plan=dump(plan),
        roll=roll and dump(roll),
    )
    stored.save()


def drop(call: SeenCall | None) -> None:
    if call:
        Call.objects.filter(pk=call.pk).delete()


def settle(act: Action, roll: Roll, call: SeenCall | None = None) -> None:
    roll = roll.gentle() if act.campaign.family else roll
    try:
        roll = judged(roll, chance.face)
    except Unanswered:
        _keep(act, call, roll.plan, roll)
    else:
        drop(call)
        results.record(act, roll)


def make_way(act: Action, scene: Scene, plan: Plan) -> None:
    """A hero is in one waiting roll at a time, so nothing can be committed to two."""
    for part in plan.parts():
        who = scene.who(part.character)
        other = scene.call_of(who) if who.in_party else None
        if not other or (plan.secret and not other.roll):
            continue
        if other.roll or other.plan.pooled or not act.viewer.is_gm:
            raise Refusal(_("%(name)s has another roll to finish first."), name=who.name)
        drop(other)  # the GM has thought better of asking for it


def advance(
    act: Action, scene: Scene, plan: Plan, call: SeenCall | None = None, roller: int | None = None
) -> None:
    # Even if it must wait, so that a pool that cannot be paid for or is too large is refused now.
    roll = pick_up(scene, plan, roller)
    if plan.awaited():
        _keep(act, call, plan, None)
        return
    sides = tuple(s if s.real else replace(s, dice=throw(s.dice, chance.face)) for s in roll.sides)
    settle(act, replace(roll, sides=sides), call)
