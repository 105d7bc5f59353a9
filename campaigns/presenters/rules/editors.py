"""The forms that unfold on the Rules page."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import Http404, QueryDict
from django.utils.translation import gettext as _

from campaigns.log.lines import ShownDie
from campaigns.models import Campaign, ruleset_choices
from campaigns.presenters.panels import Page
from campaigns.presenters.rules.sections import OPTIONS, SECTIONS, Section
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.queries.rule_changes import value_in_words
from campaigns.queries.rules import named_ladder, other_campaigns, tables_for_a_d6
from campaigns.viewers import Viewer
from formats.additions import write_faces, write_ladder
from formats.rules_files import MAX_BYTES, write_rules_file
from rulebook.parts import COLOURS, PARTS, READ_WHEN, REFILLS, Value
from rulebook.presets import PRESETS
from rulebook.rules import MAX_COUNT, MAX_LABEL, CounterRule, MarkedDie, Rules

_BUILDS = "heroes=budget further_cliches=True"
# A control is shown while any of these holds in its form.
_NEEDS = {
    "further_cliches": "heroes=careers",
    **dict.fromkeys(("budget", "cap", "sidekicks", "hooks_and_tales"), _BUILDS),
    **dict.fromkeys(("gore_finisher", "gore_hampers"), "gore=True"),
}
_FIRST_NUMBER = 2  # for a part that may hold one, and does not yet


class Control(NamedTuple):
    key: str
    label: str
    choices: list[tuple[Value, str, bool]]  # each with its name, and whether it is chosen
    numbers: tuple[int, int] | None
    number: int | None
    usual: str  # the preset's value, if this is another
    needs: str


def _control(key: str, rules: Rules, stored: Rules) -> Control:
    part, value, usual = PARTS[key], getattr(rules, key), getattr(PRESETS[rules.base].rules, key)
    return Control(
        key,
        _(part.label),
        [(choice, _(name), choice == value) for choice, name in part.choices.items()],
        (part.numbers[0], part.numbers[-1]) if part.numbers else None,
        value if type(value) is int else None,
        "" if usual == getattr(stored, key) else value_in_words(key, usual),
        _NEEDS.get(key, ""),
    )


def _parts(section: Section, rules: Rules, adding: str | None) -> Page:
    """`adding` is one of the `OPTIONS`, or empty for the section's own rule."""
    first: dict[str, Any] = {}
    if adding in OPTIONS and adding in section.parts:
        first[adding] = OPTIONS[adding].value
    elif adding is not None and not section.holds(rules):
        first |= section.first
    shown = replace(rules, **first)
    return {
        "kind": "parts",
        "controls": [_control(key, shown, rules) for key in section.parts if key in PARTS],
        "title": _(section.title),
        "first_number": _FIRST_NUMBER,
        "ladder": "difficulties" in section.parts and write_ladder(named_ladder(rules)),
        "has_table_rules": "table_rules" in section.parts,
    }


def _counter(rules: Rules, key: str) -> Page:
    return {
        "kind": "counter",
        "counter": rules.counter(key) or CounterRule("", ""),
        "refills": [(refill, _(name)) for refill, name in REFILLS.items()],
        "most": MAX_COUNT,
    }


def _marked_die(campaign: Campaign) -> Page:
    marked = campaign.rules.marked_die or MarkedDie("")
    return {
        "kind": "marked-die",
        "marked": marked,
        "colours": [(key, _(name), (ShownDie(6, colour=key),)) for key, name in COLOURS.items()],
        "readings": [(key, _(name)) for key, name in READ_WHEN.items()],
        "table": write_faces(marked.table),
        "tables": [(name, write_faces(faces)) for name, faces in tables_for_a_d6(campaign)],
    }


def _file(campaign: Campaign, viewer: Viewer) -> Page:
    others = [(one.name, write_rules_file(one.rules)) for one in other_campaigns(campaign, viewer)]
    return {"kind": "file", "heading": _("Bring in rules"), "others": others, "most": MAX_BYTES}


def editor(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict, name: str) -> Page:
    campaign = snapshot.campaign
    rules, section = campaign.rules, SECTIONS.get(name)
    # The form at the top of the page has ids of its own, and says what it is about.
    on_top = "top" in query
    if name == "file":
        fields = _file(campaign, viewer)
    elif name == "presets":
        fields = {
            "kind": "preset",
            "heading": _("Compare odds"),
            "presets": ruleset_choices(),
            "go": _("Use these rules"),
        }
    elif name == "counters":
        fields = _counter(rules, query.get("counter", ""))
    elif name == "marked-die":
        fields = _marked_die(campaign)
    elif section and section.parts:
        fields = _parts(section, rules, adding=query.get("top"))
    else:
        raise Http404
    return {
        "template": "rules/editors.html#editor",
        "fields": f"rules/editors.html#{fields['kind']}",
        "id": "top" if on_top else name,
        "section": section.id if section else "",
        "heading": _(section.title) if section and on_top else "",
        "rules": rules,
        "preset": _(PRESETS[rules.base].title),
        "was": write_rules_file(rules),
        "longest": MAX_LABEL,
        **fields,
    }
