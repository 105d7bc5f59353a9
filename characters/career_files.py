"""Bringing careers in, and taking them out as CSV."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count
from typing import Any

from django import forms
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.actions import Action, action
from campaigns.downloads import download
from campaigns.importing import previewer
from campaigns.long_imports import LongImportForm, at_any_length
from campaigns.models import Campaign
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from characters.careers import all_of, by_name, check_room, name_key, shipped
from characters.models import Career, class_choices
from formats.careers.columns import HEADINGS, CareerFields
from formats.careers.reading import items, open_careers, read_careers
from formats.careers.writing import careers_as_csv
from formats.names import folded
from rulebook.origins import RACES
from rulebook.refusal import Refusal, gettext_noop

_SHOWN = 150
_NAMES_SHOWN = 12


class CareersImport(LongImportForm):
    calling = forms.ChoiceField(choices=class_choices, required=False)
    hide_shipped = forms.BooleanField(required=False)

    def clean(self) -> None:
        if not self.errors:
            self.found = read_careers(self.whole_text())


@dataclass(frozen=True, slots=True)
class Plan:
    """Careers as they would be after the import, none of them saved."""

    brought: list[tuple[Career, str]]  # each is `new`, `replaces` one, or is the `same`
    hidden: list[Career]
    everything: list[Career]
    unclassed: list[str]


def _namesakes(careers: list[Career], found: list[CareerFields]) -> list[Career | None]:
    """Each is replaced at most once. A book may have a career in two classes, so those go first."""
    waiting = defaultdict(list)
    for career in reversed(careers):
        waiting[folded(career.name), career.calling].append(career)

    def take(name: str, callings: list[str]) -> Career | None:
        lists = (waiting[folded(name), calling] for calling in callings)
        return next((namesakes.pop() for namesakes in lists if namesakes), None)

    alike = [take(fields["name"], [fields["calling"]]) for fields in found]
    callings = [key for key, _name in class_choices()]
    return [c or take(fields["name"], callings) for c, fields in zip(alike, found, strict=True)]


def _plan(campaign: Campaign, form: CareersImport) -> Plan:
    everything, found = all_of(campaign), form.found.careers
    made = sum(career.key.startswith("own-") for career in everything)
    keys = (f"own-{n}" for n in count(made + 1))
    brought, unclassed = [], []
    for fields, old in zip(found, _namesakes(everything, found), strict=True):
        career = old or Career(campaign=campaign, key=next(keys))
        calling = fields["calling"] or career.calling
        if not calling:
            unclassed.append(fields["name"])
            calling = form.cleaned_data["calling"] or class_choices()[0][0]
        values = fields | {"calling": calling}
        same = all(getattr(career, name) == value for name, value in values.items())
        for name, value in values.items():
            setattr(career, name, value)
        brought.append((career, "same" if same else "replaces" if old else "new"))
    new = [career for career, fate in brought if fate == "new"]
    check_room(made + len(new))
    named = {career.key for career, _fate in brought}
    hiding = shipped().keys() - named if form.cleaned_data["hide_shipped"] else set()
    hidden = [career for career in everything if career.key in hiding and not career.hidden]
    for career in hidden:
        career.hidden = True
    return Plan(brought, hidden, everything + new, unclassed)


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMES_SHOWN]) + ("…" if names[_NAMES_SHOWN:] else "")


def _warnings(plan: Plan, form: CareersImport) -> list[Refusal]:
    known = by_name(plan.everything)
    exits = dict.fromkeys(name for career, _fate in plan.brought for name in items(career.exits))
    offered = {career.calling for career in plan.everything if not career.hidden}
    found = {
        gettext_noop("These have no class, so they get the one you choose here: %(names)s."): (
            plan.unclassed
        ),
        gettext_noop("These stay hidden, since nothing here says “Hidden: no”: %(names)s."): [
            career.name
            for (career, _fate), fields in zip(plan.brought, form.found.careers, strict=True)
            if career.hidden and "hidden" not in fields
        ],
        gettext_noop("These exits lead to no career: %(names)s."): [
            name for name in exits if name_key(name) not in known
        ],
        gettext_noop("No career will be on offer for: %(names)s."): [
            name for key, name in class_choices() if key not in offered
        ],
    }
    listed = [Refusal(words, names=_some(names)) for words, names in found.items() if names]
    return listed + form.found.warnings


@screen(GM)
def import_careers(table: Table, viewer: Viewer) -> dict[str, Any]:
    return {
        "template": "characters/import_careers.html",
        "title": _("Bring in careers"),
        "save_url": viewer.url("save_careers"),
        "preview_url": viewer.url("preview_careers"),
        "classes": class_choices(),
    }


@previewer(GM, form=CareersImport, opens=at_any_length(open_careers))
def preview_careers(table: Table, viewer: Viewer, form: CareersImport) -> dict[str, Any]:
    plan = _plan(table.campaign, form)
    # What would be lost comes first, so that it is seen however long the list.
    brought = sorted(plan.brought, key=lambda pair: ("replaces", "new", "same").index(pair[1]))
    return {
        "template": "characters/import_careers.html#preview",
        "brought": brought[:_SHOWN],
        "more": len(brought[_SHOWN:]),
        "counts": Counter(fate for _career, fate in brought),
        "hidden": len(plan.hidden),
        "unclassed": bool(plan.unclassed),
        "weighted": bool(RACES.keys() & form.found.careers[0].keys()),
        "warnings": _warnings(plan, form),
    }


@action(GM, form=CareersImport)
def save_careers(act: Action, form: CareersImport) -> None:
    plan = _plan(act.campaign, form)
    changed = [career for career, fate in plan.brought if fate != "same"] + plan.hidden
    for career in changed:
        career.pk = None  # found again by its key, so that one statement serves old and new
    Career.objects.bulk_create(
        changed,
        batch_size=500,
        update_conflicts=True,
        unique_fields=["campaign", "key"],
        update_fields=list(HEADINGS),
    )
    act.go_to("careers")


@require_safe
def careers_csv(request: HttpRequest, door: str) -> HttpResponseBase:
    campaign = Table(access.admit(request, door, [GM]).campaign_id).campaign
    careers = ({name: getattr(career, name) for name in HEADINGS} for career in all_of(campaign))
    title = _("%(campaign)s careers") % {"campaign": campaign.name}
    return download("".join(careers_as_csv(careers)), title, "csv", "text/csv; charset=utf-8")
