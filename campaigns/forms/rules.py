"""The Rules page's editors. Each gives a proposal, made against the rules that its author saw."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.forms.base import Arguments, ArgumentsForm, SingleLineField
from campaigns.forms.uploads import OpenedFile, open_text
from campaigns.models import ruleset_choices
from campaigns.queries.rules import named_ladder
from formats.additions import counter_key, read_faces, read_ladder, write_faces
from formats.rules_files import check_size, read_rules
from rulebook import proposals
from rulebook.parts import COLOURS, PARTS, READ_WHEN, REFILLS, Part
from rulebook.presets import PRESETS
from rulebook.proposals import Proposal
from rulebook.refusal import Refusal
from rulebook.rules import (
    MAX_COUNT,
    MAX_LABEL,
    MAX_TABLE_RULES,
    CounterRule,
    MarkedDie,
    Rules,
)

A_NUMBER = "number"  # the choice, in a part that has both, that sends to the number beside it
_LONGEST_LADDER = 1000  # characters


class LinesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class RulesForm(ArgumentsForm):
    was = forms.CharField()  # as a file
    anyway = forms.BooleanField(required=False)

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        raise NotImplementedError

    def arguments(self, data: Arguments) -> Arguments:
        return {"proposal": self.proposal(read_rules(data["was"]), data), "anyway": data["anyway"]}


def _number_field(part: Part) -> forms.IntegerField:
    return forms.IntegerField(
        label=_(part.label), min_value=part.numbers[0], max_value=part.numbers[-1]
    )


class PartsForm(RulesForm):
    """Any of the plain parts, the ladder and the table rules: whichever are sent."""

    difficulties = LinesField(
        label=gettext_lazy("Difficulties"), max_length=_LONGEST_LADDER, required=False
    )
    table_rules = LinesField(
        label=gettext_lazy("Table rules"), max_length=MAX_TABLE_RULES, required=False
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for key in (key for key in PARTS if key in self.data):
            part = PARTS[key]
            if not part.choices:
                self.fields[key] = _number_field(part)
            elif part.numbers and self.data[key] == A_NUMBER:
                self.fields[f"{key}_{A_NUMBER}"] = _number_field(part)
            else:
                sent = {str(value): value for value in part.choices}
                self.fields[key] = forms.TypedChoiceField(
                    label=_(part.label), choices=list(sent.items()), coerce=sent.__getitem__
                )

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        sent = (key for key in (*PARTS, "table_rules") if key in self.data)
        parts = {key: data[key] if key in data else data[f"{key}_{A_NUMBER}"] for key in sent}
        if "difficulties" in self.data:
            steps = read_ladder(data["difficulties"])
            # Left as the reading has it, the ladder goes on following the reading.
            if set(steps) != set(named_ladder(seen)):
                usual = named_ladder(Rules(reading=seen.reading))
                parts["difficulties"] = () if steps == usual else steps
        return proposals.of_parts(seen, **parts)


class PresetForm(RulesForm):
    base = forms.ChoiceField(label=gettext_lazy("Rules"), choices=ruleset_choices)

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        return proposals.of_preset(seen, data["base"])


class PutBackForm(RulesForm):
    part = forms.ChoiceField(choices=[(key, key) for key in (*PARTS, "difficulties")])

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        return Proposal(seen, {data["part"]: getattr(PRESETS[seen.base].rules, data["part"])})


class CounterForm(RulesForm):
    key = forms.CharField(required=False, strip=False)  # none for a new one
    name = SingleLineField(label=gettext_lazy("Name"), max_length=MAX_LABEL)
    start = forms.IntegerField(label=gettext_lazy("Starts at"), min_value=0, max_value=MAX_COUNT)
    maximum = forms.IntegerField(
        label=gettext_lazy("Maximum"), min_value=0, max_value=MAX_COUNT, required=False
    )
    refill = forms.ChoiceField(label=gettext_lazy("Refills"), choices=list(REFILLS.items()))
    adds_die = forms.BooleanField(required=False)

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        key = data["key"] or counter_key(data["name"], [one.key for one in seen.counters])
        counter = CounterRule(
            key,
            data["name"],
            data["start"],
            data["maximum"] or None,  # a stepper can be tapped down to 0, but not to nothing
            data["refill"],
            data["adds_die"],
        )
        return Proposal(seen, counters={} if counter == seen.counter(key) else {key: counter})


class NoCounterForm(RulesForm):
    key = forms.CharField(strip=False)

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        return Proposal(seen, counters={data["key"]: None})


class MarkedDieForm(RulesForm):
    name = SingleLineField(label=gettext_lazy("Name"), max_length=MAX_LABEL)
    colour = forms.ChoiceField(label=gettext_lazy("Colour"), choices=list(COLOURS.items()))
    read = forms.ChoiceField(label=gettext_lazy("It is read"), choices=list(READ_WHEN.items()))
    table = LinesField(required=False)
    raises = forms.CharField(required=False, strip=False)
    on_face = forms.IntegerField(
        label=gettext_lazy("When it shows"), min_value=1, max_value=6, required=False
    )

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        table = seen.marked_die.table if seen.marked_die else ()
        if data["table"] != write_faces(table):
            table = read_faces(data["table"])
        face = data["on_face"] or 6
        marked = MarkedDie(data["name"], data["colour"], data["read"], table, data["raises"], face)
        return proposals.of_parts(seen, marked_die=marked)


class NoMarkedDieForm(RulesForm):
    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        return proposals.of_parts(seen, marked_die=None)


class FileForm(RulesForm):
    text = LinesField(label="", required=False, strip=False)

    def proposal(self, seen: Rules, data: Arguments) -> Proposal:
        return proposals.of_whole(seen, read_rules(data["text"]))


_FORMS: dict[str | None, type[RulesForm]] = {
    "parts": PartsForm,
    "preset": PresetForm,
    "put-back": PutBackForm,
    "counter": CounterForm,
    "no-counter": NoCounterForm,
    "marked-die": MarkedDieForm,
    "no-marked-die": NoMarkedDieForm,
    "file": FileForm,
}


def rules_form(data: QueryDict, *files: object) -> RulesForm:
    """By the last `kind` sent, so that a button can overrule its form's."""
    if not (form := _FORMS.get(data.get("kind"))):
        raise Refusal(_("“kind” is one of %(kinds)s."), kinds=", ".join(map(str, _FORMS)))
    return form(data)


def open_rules_file(data: bytes) -> OpenedFile:
    check_size(len(data))
    return open_text(data)
