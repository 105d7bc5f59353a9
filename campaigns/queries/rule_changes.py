"""How one set of rules differs from another, in words: for the log, the Rules page and previews."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.queries.rules import named_ladder
from rulebook.house_rules import differing
from rulebook.origins import FATE_POINTS
from rulebook.parts import COLOURS, PARTS, Value
from rulebook.rules import CounterRule, Rules

# A family table hears nothing of these.
GRIM = ("killing_blow", "gore", "gore_finisher", "gore_hampers", "lethal", "fate")
_QUOTED = 200  # characters of the table rules


class RuleChange(NamedTuple):
    part: str
    subject: str
    words: str
    switched: bool | None = None  # on or off, if that is all there is to say


def value_in_words(key: str, value: Value) -> str:
    if type(value) is not int:
        return _(PARTS[key].choices[value])
    if key == "critical":
        return ngettext("Cost %s die", "Cost %s dice", value) % value
    return str(value)


def counter_in_words(counter: CounterRule) -> str:
    limited = _("It starts at %(start)s and goes up to %(most)s.")
    start = limited if counter.maximum else _("It starts at %(start)s.")
    refills = {
        "session": _("It goes back to %s each session.") % counter.start,
        "adventure": _("It goes back to %s after each adventure.") % counter.start,
    }
    sentences = (
        start % {"start": counter.start, "most": counter.maximum},
        refills.get(counter.refill),
        _("Spending one adds a die to a roll.") * counter.adds_die,
    )
    return " ".join(filter(None, sentences))


def marked_die_in_words(rules: Rules) -> str:
    if not (marked := rules.marked_die):
        return ""
    sentence = _("One die in every roll of a hero is %(colour)s, and is read win or lose.")
    if marked.read == "on-a-hit":
        sentence = _("In a fight one die on each side is %(colour)s, and the winner’s is read.")
    sentences = [sentence % {"colour": _(COLOURS[marked.colour]).lower()}]
    if counter := rules.counter(marked.raises):
        words = {"face": marked.on_face, "counter": counter.name}
        sentences.append(_("A %(face)s adds 1 to %(counter)s.") % words)
    return " ".join(sentences)


def _switched(on: bool, *labels: str) -> str:
    return (_("Switched on: %s.") if on else _("Switched off: %s.")) % ", ".join(labels)


def _part(key: str, before: Value, after: Value) -> RuleChange:
    label = _(PARTS[key].label)
    words = {"part": label, "old": value_in_words(key, before), "new": value_in_words(key, after)}
    if isinstance(after, bool) or after == "none":
        return RuleChange(key, label, _switched(after is True, label), after is True)
    if before == "none":
        sentence = _("Switched on: %(part)s, “%(new)s”.")
    elif PARTS[key].choices:
        sentence = _("%(part)s: “%(new)s” in place of “%(old)s”.")
    else:
        sentence = _("%(part)s: %(new)s in place of %(old)s.")
    return RuleChange(key, label, sentence % words)


def _ladder(before: Rules, after: Rules) -> Iterator[RuleChange]:
    steps = ", ".join(f"{step.name} {step.number}" for step in named_ladder(after))
    if after.difficulties and after.difficulties == before.difficulties:
        words = _("Your own Difficulties stay as they are: %s.")
    else:
        words = _("The Difficulties are %s.")
    yield RuleChange("difficulties", _("Difficulties"), words % steps)


def _counters(before: Rules, after: Rules) -> Iterator[RuleChange]:
    for key in dict.fromkeys(counter.key for counter in (*before.counters, *after.counters)):
        old, new, sentences = before.counter(key), after.counter(key), []
        if old and not new:
            sentences.append(_("The counter %s is put away.") % old.name)
        if new and not old:
            sentences += [_("A new counter: %s.") % new.name, counter_in_words(new)]
        if old and new and old.name != new.name:
            names = {"old": old.name, "new": new.name}
            sentences.append(_("The counter %(old)s is now called %(new)s.") % names)
        if old and new and replace(old, name=new.name) != new:
            sentences += [_("The counter %s has changed.") % new.name, counter_in_words(new)]
        if old and new and old.start != new.start:
            sentences.append(_("Heroes who were at the old start move to the new one."))
        if sentences and (counter := new or old):
            yield RuleChange("counters", counter.name, " ".join(sentences))


def _marked_die(before: Rules, after: Rules) -> Iterator[RuleChange]:
    old, new = before.marked_die, after.marked_die
    if not new:
        name = old.name if old else ""
        yield RuleChange("marked_die", name, _("The marked die “%s” is put away.") % name)
        return
    headline = _("The marked die “%s” has changed.") if old else _("A marked die: “%s”.")
    sentences = [headline % new.name, marked_die_in_words(after)]
    if new.table != (old.table if old else ()):
        sentences.append(_("It has a new table.") if new.table else _("It no longer has a table."))
    yield RuleChange("marked_die", new.name, " ".join(sentences))


def _table_rules(before: Rules, after: Rules) -> Iterator[RuleChange]:
    had = before.table_rules.splitlines()
    added = " ".join(line for line in after.table_rules.splitlines() if line not in had).strip()
    if added:
        words = _("New in the table rules: “%s”") % Truncator(added).chars(_QUOTED)
    else:
        words = (
            _("The table rules were edited.") if after.table_rules else _("No more table rules.")
        )
    yield RuleChange("table_rules", _("Table rules"), words)


_WORDED_APART = {
    "difficulties": _ladder,
    "counters": _counters,
    "marked_die": _marked_die,
    "table_rules": _table_rules,
}


def changes_in_words(before: Rules, after: Rules, *, family: bool = False) -> list[RuleChange]:
    changes: list[RuleChange] = []
    for key in differing(before, after):
        if key in _WORDED_APART:
            changes += _WORDED_APART[key](before, after)
        elif not (family and key in GRIM):
            changes.append(_part(key, getattr(before, key), getattr(after, key)))
    return changes


def changes_told(before: Rules, after: Rules, *, family: bool = False) -> list[str]:
    """The same in fewer sentences, and with the ladder that a new reading is played against."""
    changes = changes_in_words(before, after, family=family)
    kept = after.difficulties and before.reading != after.reading
    worth_telling = after.ladder and (kept or after.ladder != before.ladder)
    if worth_telling and before.difficulties == after.difficulties:
        changes += _ladder(before, after)
    told = [change.words for change in changes if change.switched is None]
    for on in (True, False):
        if labels := [change.subject for change in changes if change.switched is on]:
            told.append(_switched(on, *labels))
    if not told and set(GRIM).intersection(differing(before, after)):
        told.append(_("Some rules changed that a family table does without."))
    return told


def what_heroes_gain(before: Rules, after: Rules, *, family: bool = False) -> list[str]:
    comes_in = after.fate and not before.fate and not family
    return [_("Heroes who never had Fate Points get %s.") % FATE_POINTS] if comes_in else []
