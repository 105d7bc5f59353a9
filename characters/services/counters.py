"""Heroes' numbers of the rules' counters."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.events import NumberSet
from campaigns.models.changes import ChangePart, Edit
from campaigns.services.actions import Action
from campaigns.services.edits import changes_it
from characters.models import Character, Counter, Kind
from characters.queries.characters import own_character
from rulebook.refusal import Refusal
from rulebook.rules import MAX_COUNT, CounterRule, Rules


class CountNow(NamedTuple):
    value: int
    moved: bool


def counter_of(act: Action, hero: Character, rule: CounterRule) -> Counter:
    """Made at its start when first needed, which is no change, so undo has a row to go back in."""
    counter, _made = Counter.objects.get_or_create(
        character_id=hero.owner_id or hero.pk,
        key=rule.key,
        defaults={"name": rule.name, "count": rule.limited(rule.start)},
    )
    act.set_unlogged(counter, name=rule.name)
    return counter


def add_to_counter(act: Action, hero: Character, rule: CounterRule, change: int) -> CountNow:
    """Within today's bounds, whenever the roll was made. The caller logs it."""
    rule = act.campaign.rules.counter(rule.key) or rule
    counter = counter_of(act, hero, rule)
    before = rule.limited(counter.count)
    if (after := rule.limited(before + change)) != before:
        act.set(counter, count=after)
    return CountNow(after, after != before)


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


def refill_counters(act: Action, when: Literal["session", "adventure"]) -> tuple[str, ...]:
    """Puts back to their start those that refill now, and names them for the caller's entry."""
    rules = {rule.key: rule for rule in act.campaign.rules.counters if rule.refill == when}
    for counter in _of_the_living(act, rules):
        rule = rules[counter.key]
        act.set(counter, count=rule.limited(rule.start))
    return tuple(rule.name for rule in rules.values())


def follow_new_starts(act: Action, before: Rules, **_signal: object) -> None:
    """A hero with no row has whatever the start is, so one whose row holds that must move too."""
    now = act.campaign.rules
    starts = {
        old.key: (old.start, new.start) for old in before.counters if (new := now.counter(old.key))
    }
    for counter in _of_the_living(act, starts):
        was, start = starts[counter.key]
        if counter.count == was:
            act.set(counter, ChangePart.ASIDE, count=start)


def _of_the_living(act: Action, keys: Collection[str]) -> QuerySet[Counter]:
    heroes = act.campaign.characters.filter(gone=False, dead=False)
    return Counter.objects.filter(character__in=heroes, key__in=keys)
