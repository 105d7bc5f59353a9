"""Heroes' numbers of the rules' counters."""

from typing import Literal

from django.utils.translation import gettext as _

from campaigns.events import NumberSet
from campaigns.models.changes import ChangePart, Edit
from campaigns.services.actions import Action
from campaigns.services.edits import changes_it
from characters.models import Character, Counter, Kind
from characters.queries.characters import own_character
from rulebook.refusal import Refusal
from rulebook.rules import MAX_COUNT, CounterRule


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


def edit_counter(act: Action, pk: int, edit: Edit) -> None:
    """The edit's field is the counter's key, since it may have no row yet."""
    hero, rule = own_character(act.viewer, pk), act.campaign.rules.counter(edit.field)
    if hero.kind != Kind.HERO:
        raise Refusal(_("Only heroes have counters."))
    if not rule:
        raise Refusal(_("That counter is no longer in the rules."))
    typed, most = edit.value.strip(), rule.limited(MAX_COUNT)
    if not (typed.isdecimal() and len(typed) < 10 and int(typed) <= most):
        raise Refusal(_("%(name)s takes a number from 0 to %(most)s."), name=rule.name, most=most)
    counter, after = counter_of(act, hero, rule), int(typed)
    before = rule.limited(counter.count)
    if changes_it(act, edit, after, before):
        act.set(counter, count=after)
        act.log(NumberSet(**counter.mention(), field="count", before=before, after=after))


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
