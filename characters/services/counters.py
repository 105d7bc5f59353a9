"""Heroes' numbers of the rules' counters."""

from typing import Literal

from campaigns.models.changes import ChangePart
from campaigns.services.actions import Action
from characters.models import Character, Counter
from rulebook.rules import CounterRule


def counter_of(act: Action, hero: Character, rule: CounterRule) -> Counter:
    """Made at its start when first needed, which is no change, so undo has a row to go back in."""
    counter, _made = Counter.objects.get_or_create(
        character_id=hero.owner_id or hero.pk,
        key=rule.key,
        defaults={"name": rule.name, "count": rule.limited(rule.start)},
    )
    act.set_unlogged(counter, name=rule.name)
    return counter


def add_to_counter(
    act: Action, hero: Character, rule: CounterRule, change: int, part: ChangePart = ChangePart.COST
) -> int:
    """Returns the new count, which stays within the rule's bounds. The caller logs it."""
    counter = counter_of(act, hero, rule)
    act.set(counter, part, count=rule.limited(rule.limited(counter.count) + change))
    return counter.count


def refill_counters(
    act: Action, when: Literal["session", "adventure"], part: ChangePart = ChangePart.COST
) -> None:
    """Puts back to their start those that refill now. The caller's entry carries the changes."""
    rules = {rule.key: rule for rule in act.campaign.rules.counters if rule.refill == when}
    if not rules:
        return
    living = Counter.objects.filter(
        character__campaign=act.campaign, character__gone=False, character__dead=False
    )
    for counter in living.filter(key__in=rules):
        rule = rules[counter.key]
        act.set(counter, part, count=rule.limited(rule.start))
