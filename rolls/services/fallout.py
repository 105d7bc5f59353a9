"""What follows once a roll's hit has landed: marked dice, emptied pumps and fallen leaders.

It is all part of the outcome, so it is worked out afresh whenever that changes.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from campaigns.models.changes import ChangePart
from campaigns.services.actions import Action
from characters.models import Character, Cliche, Kind
from characters.services.counters import add_to_counter
from rolls.events.rolls import Fallout, Hit, MarkRead, Roll
from rolls.services import disbanding
from rolls.services.defeat import lose_dice
from rulebook.marked_die import counter_raised

# Whether the roll may change this character yet.
Reach = Callable[[int], bool]


def follow(act: Action, roll: Roll, reach: Reach) -> Roll:
    marks = tuple(_raise_counter(act, roll, mark, reach) for mark in roll.marks)
    pumped = (Fallout(Fallout.Cause.PUMP, hit) for hit in _pumped_out(act, roll, reach))
    roll = replace(roll, marks=marks, fallout=(*roll.fallout, *pumped))
    if roll.plan.secret or not roll.rules.has_leaders:
        return roll
    fallen = [hit.character for hit in roll.every_hit() if hit.out]
    fallen += [chaos.character for chaos in roll.chaos if chaos.out]
    hits = disbanding.after_falls(act, fallen, ChangePart.OUTCOME)
    disbanded = (Fallout(Fallout.Cause.DISBANDING, hit) for hit in hits)
    return replace(roll, fallout=(*roll.fallout, *disbanded))


def _raise_counter(act: Action, roll: Roll, mark: MarkRead, reach: Reach) -> MarkRead:
    rule = counter_raised(roll.rules, mark.face)
    if not (rule and mark.count is None and reach(mark.character)):
        return mark
    hero = Character.objects.get(pk=mark.character).leader
    if hero.kind != Kind.HERO:
        return mark
    return replace(mark, count=add_to_counter(act, hero, rule, 1, part=ChangePart.OUTCOME))


def _pumped_out(act: Action, roll: Roll, reach: Reach) -> Iterator[Hit]:
    already = {hit.character for hit in roll.every_hit() if not (hit.left or hit.held)}
    for member in roll.everyone() if roll.plan.wounds else ():
        if member.choice.pump and member.character not in already and reach(member.character):
            cliche = Cliche.objects.get(pk=member.choice.cliche)
            if not cliche.current:
                yield lose_dice(act, cliche, 0, ChangePart.OUTCOME, roll.plan.fight)
