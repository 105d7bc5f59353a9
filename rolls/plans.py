"""Deciding who takes part in a roll, and who must be waited for."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from characters.cast import Seen
from characters.models import Character
from rolls.records import Choice, Part, Plan, Team
from rolls.scene import Scene, SeenCall
from rulebook.refusal import Refusal

WHOLE_SIDES = "sides"


def team(scene: Scene, members: Iterable[Seen], *, wait: bool) -> Team:
    """Only someone with a player is waited for, and a sidekick rolls along with its owner."""
    members, campaign = list(members), scene.campaign
    present = {who.pk for who in members}

    def awaited(who: Seen) -> bool:
        follows = who.leader_pk != who.pk and who.leader_pk in present
        return wait and who.seat_id is not None and not follows

    usually = campaign.heroes_real if any(who.in_party for who in members) else campaign.foes_real
    parts = tuple(Part(who.pk, awaited=awaited(who)) for who in members)
    return Team(parts, campaign.real_dice and usually)


def bare_targets(scene: Scene) -> dict[int, str]:
    """What can be rolled against with nothing at the table: Difficulties, or a task's dice."""
    difficulties = scene.campaign.rules.difficulties
    return {n: _(name) for n, name in difficulties.items()} or dict.fromkeys(range(1, 7), "")


def whole_sides(scene: Scene, *, wait: bool) -> Plan:
    if not (fight := scene.going):
        raise Refusal(_("No fight is going on."))
    teams = tuple(team(scene, fight.standing(side), wait=wait) for side in (0, 1))
    return Plan(teams, fight=fight.pk, pooled=True)


def not_here() -> Refusal:
    """The same for a hidden foe as for one that has gone, so that players cannot tell which."""
    return Refusal(_("That is no longer at the table. Choose something else."))


def opponent(scene: Scene, against: str) -> Seen | None:
    """Refusals here name nobody, as the one meant may be hidden."""
    if not against.startswith("foe-"):
        return None
    found = scene.cast.find(int(against.removeprefix("foe-")))
    if not found:
        raise not_here()
    if (found.beaten and not found.in_party) or (scene.going and scene.is_out(found.pk)):
        raise Refusal(_("They are out. Choose something else to roll against."))
    return found


def plan_for(scene: Scene, who: Seen, against: str, *, wait: bool, harmless: bool = False) -> Plan:
    if against == WHOLE_SIDES:
        plan = whole_sides(scene, wait=wait)
        if scene.is_out(who.pk):
            raise Refusal(_("%(name)s is out of this fight."), name=who.name)
        return plan
    own = team(scene, [who], wait=wait)
    other = opponent(scene, against)
    if not other:
        number = int(against.removeprefix("check-"))
        if number not in bare_targets(scene):
            raise Refusal(_("That is not one of this campaign’s Difficulties."))
        if scene.campaign.rules.difficulties:
            return Plan((own,), number)
        return Plan((own, replace(team(scene, [], wait=False), dice=number)), harmless=True)
    if other.pk == who.pk:
        raise Refusal(_("%(name)s needs someone else to roll against."), name=who.name)
    harmless = harmless or Character.Kind.OBSTACLE in (who.kind, other.kind)
    if not harmless and scene.going and scene.is_out(who.pk):
        raise Refusal(_("%(name)s is out of this fight."), name=who.name)
    return Plan((own, team(scene, [other], wait=wait)), harmless=harmless)


def committed(scene: Scene, plan: Plan, who: Seen, choice: Choice, *, real: bool) -> Plan:
    """The plan with one character's pool settled.

    A sidekick who was not asked takes its owner's place, or in a pooled round joins them.
    """
    if who.peril:
        raise Refusal(_("%(name)s is at death’s door, and cannot roll."), name=who.name)
    if choice.spell and not choice.spell.kind.is_combat and not plan.harmless:
        raise Refusal(_("In a round of a fight, a spell must be a combat spell."))
    side = plan.side_of(who.pk)
    if side is None:
        sides = (plan.side_of(member.pk) for member in scene.cast.leader(who).band)
        side = next((n for n in sides if n is not None), 0 if who.in_party else 1)
    theirs = plan.teams[side]
    # Otherwise handing the roll to a sidekick would shed them.
    stands_for = who.pk if plan.pooled else theirs.parts[0].character
    part = Part(who.pk, choice, handicaps=plan.handicaps_of(stands_for))
    parts = tuple(part if old.character == who.pk else old for old in theirs.parts)
    if part not in parts:
        parts = (*parts, part) if plan.pooled else (part,)
    return plan.with_team(side, replace(theirs, parts=parts, real=theirs.real or real))


def handicapped(plan: Plan, ticked: Callable[[int], Iterable[str]]) -> Plan:
    """With the GM's handicaps for each character, which bind their player."""

    def bound(part: Part) -> Part:
        return replace(part, handicaps=tuple(sorted({*part.handicaps, *ticked(part.character)})))

    return plan.with_parts(bound)


def answering(scene: Scene, call: SeenCall, who: Seen) -> Plan:
    if call.roll:
        raise Refusal(_("%(name)s has real dice in hand. Finish that roll first."), name=who.name)
    if call.plan.fight and scene.is_out(who.pk):
        raise Refusal(_("%(name)s is out of this fight."), name=who.name)
    return call.plan
