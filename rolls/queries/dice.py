"""From a plan to dice in hand, and from thrown dice to a verdict. Previews come this way too."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from characters.models import Kind
from characters.queries.roster import CharacterState
from rolls.events.rolls import Chaos, Choice, Member, Participant, Roll, RollPlan, Spell
from rolls.queries.scene import Scene
from rulebook import combat
from rulebook.combat import Blow
from rulebook.dice import Source
from rulebook.magic import Magic
from rulebook.pools import Hand, pool_of
from rulebook.refusal import Refusal
from rulebook.sides import Question, Side, Unanswered
from rulebook.verdicts import Verdict, Why


def pick_up(scene: Scene, plan: RollPlan, roller: int | None = None) -> Roll:
    """Everyone's dice, still blank."""
    campaign, luck_spent = scene.campaign, Counter[int]()
    # The roller last, since what the others have committed is spoken for.
    parts = sorted(plan.parts(), key=lambda part: part.character == roller)
    made = {p.character: _member(scene, plan, p, luck_spent, p.character == roller) for p in parts}
    members = tuple(tuple(made[part.character] for part in team.parts) for team in plan.teams)
    swaying = {plan.side_of(m.character) for m in made.values() if m.hand.spell is Magic.SWAY}
    rules, sides = replace(campaign.rules_in_play, table_rules=""), []
    for side, team in enumerate(plan.teams):
        hands = [member.hand for member in members[side]] or [Hand(team.dice)]
        if swaying - {side}:
            hands = [replace(hand, swayed=True) for hand in hands]
        sides.append(Side(pool_of(rules, hands, gore=rules.gore and plan.wounds), team.real))
    return Roll(plan, rules, members, tuple(sides))


def _member(
    scene: Scene, plan: RollPlan, part: Participant, luck_spent: Counter[int], strict: bool
) -> Member:
    """Someone rolling now is refused what they cannot pay for. An earlier choice just loses it."""
    who = scene.who(part.character)
    leader = scene.roster.leader(who)
    choice = part.choice if strict and part.choice else usual_choice(scene, who, part.choice)
    extras = {*choice.extras, *part.handicaps}
    choice = replace(choice, extras=tuple(sorted(extras)))
    hopeless, no_fit = "hopeless" in extras, "no-fit" in extras
    cliche = who.cliches[0] if no_fit else who.cliche(choice.cliche)
    assert cliche
    lucky = "lucky" in extras and not hopeless
    if lucky and luck_spent[leader.pk] >= leader.lucky_shots_left:
        if strict:
            raise Refusal(_("%(name)s has no Lucky Shots left."), name=leader.name)
        lucky = False
    luck_spent[leader.pk] += lucky
    cannot_borrow = hopeless or no_fit or not scene.campaign.rules.side_pumping
    borrowed = () if cannot_borrow else _borrowed(who, choice, strict)
    spell = _spell(scene, plan, who, choice, cliche.current)
    hand = Hand(
        current=spell.dice if spell else cliche.current,
        spell=spell.kind if spell else None,
        specialty="specialty" in extras and bool(cliche.specialty),
        gear=sum(item.bonus for item in who.gear if f"gear-{item.pk}" in extras),
        lucky_shot=lucky,
        borrowed=len(borrowed),
        halved=bool(extras & {"lost-tools", "poor"}),
        hopeless=hopeless,
        no_fit=no_fit,
        penalty=who.penalty,
    )
    choice = replace(choice, cliche=cliche.pk, borrowed=borrowed, spell=spell)
    return Member(who.pk, leader.pk, choice, hand)


def usual_choice(scene: Scene, who: CharacterState, choice: Choice | None = None) -> Choice:
    """The choice given, or else their last in this fight, or else the first Cliché with dice."""
    fighter = scene.fighter(who.pk)
    for candidate in (choice, fighter and fighter.choice):
        cliche = candidate and who.cliche(candidate.cliche)
        if candidate and cliche and (cliche.current or "no-fit" in candidate.extras):
            return candidate
    usable = next((cliche for cliche in who.cliches if cliche.current), None)
    return Choice(usable.pk) if usable else Choice(who.cliches[0].pk, ("no-fit",))


def _borrowed(who: CharacterState, choice: Choice, strict: bool) -> tuple[int, ...]:
    lent: list[int] = []
    for pk, count in Counter(choice.borrowed).items():
        donor = who.cliche(pk) if pk != choice.cliche else None
        available = donor.current if donor else 0
        if strict and count > available:
            raise Refusal(_("Only the dice left in your own other Clichés can be borrowed."))
        lent += [pk] * min(count, available)
    return tuple(lent)


def _spell(
    scene: Scene, plan: RollPlan, who: CharacterState, choice: Choice, most: int
) -> Spell | None:
    """A lock can be neither wounded nor swayed, so any spell on one is of the plain kind."""
    if not (choice.spell and who.school) or {"hopeless", "no-fit"} & {*choice.extras}:
        return None
    ours = plan.side_of(who.pk)
    others = (p for side, team in enumerate(plan.teams) if side != ours for p in team.parts)
    on_a_being = any(scene.who(part.character).kind != Kind.OBSTACLE for part in others)
    kind = choice.spell.kind if on_a_being else Magic.OTHER
    return replace(choice.spell, kind=kind, dice=min(choice.spell.dice, most), school=who.school)


def judged(roll: Roll, source: Source) -> Roll:
    reader = roll.rules.reader
    if roll.plan.difficulty:
        return replace(roll, passed=reader.score(roll.sides[0]) >= roll.plan.difficulty)
    first, second = roll.sides
    roll = with_chaos(roll)
    if roll.plan.harmless:
        return replace(roll, outcome=combat.Outcome(reader.compare(first, second)))
    return replace(roll, outcome=combat.settle(roll.rules, first, second, source))


def with_chaos(roll: Roll, unread: int | None = None) -> Roll:
    """Counts each caster's sixes, taking `unread` for real dice that nobody has read out."""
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
        return replace(roll, passed=winner == 0, ruled=True)
    old = roll.outcome
    if old and old.verdict.winner == winner:
        outcome = old if loss == old.blow.loss else replace(old, blow=Blow(loss))
        return replace(roll, outcome=outcome, hits=(), decided=False)
    gore = 0
    with suppress(Unanswered):
        gore = 0 if winner is None else combat.gore_face(roll.rules, roll.sides[winner])
    outcome = combat.Outcome(Verdict(winner, Why.RULED), Blow(loss), gore)
    return replace(roll.undecided(), outcome=outcome, ruled=True)


def question_of(roll: Roll) -> tuple[int, Question] | None:
    """Which side's real dice must be read next, and for what."""
    try:
        judged(roll, lambda sides: 1)
    except Unanswered as need:
        return int(need.side is not roll.sides[0]), need.question
    return None
