"""The pages that bring in characters and careers, and their previews."""

from collections import Counter

from django.utils.translation import gettext as _

from campaigns.presenters.panels import Page
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.models import class_choices
from characters.queries.careers import CareerImport, by_name, name_key, plan_careers
from characters.queries.sheet_imports import SheetImport
from formats.careers import columns
from formats.careers.reading import CareerReading, items
from formats.character_sheets.reading import sheet_seams
from formats.character_sheets.sheet import DETAILS, SheetReading
from formats.seams import Seams, seams_of
from rulebook.hero_budget import Build
from rulebook.origins import RACES
from rulebook.pools import SPECIALTY_DICE
from rulebook.refusal import Refusal

_SHEETS_SHOWN = 100
_CAREERS_SHOWN = 150
_NAMES_SHOWN = 12


def sheet_import_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    rules = snapshot.campaign.rules
    return {
        "template": "characters/import.html",
        "title": _("Bring in characters") if viewer.is_gm else _("Bring in a hero"),
        "save_url": viewer.url("save_characters"),
        "preview_url": viewer.url("preview_characters"),
        "budget": Build().allowed(rules),
        "rules": rules,
    }


def sheets_preview(
    snapshot: CampaignSnapshot, viewer: Viewer, found: SheetReading, kind: str, hidden: bool
) -> Page:
    plan, problem = SheetImport(snapshot.campaign, viewer, kind, found.sheets), None
    try:
        plan.check()
    except Refusal as refusal:
        problem = refusal
    seams = sheet_seams(found.typed, plan.sheets, _SHEETS_SHOWN)
    return {
        "template": "characters/import.html#preview",
        "sheets": [
            (
                sheet,
                [(_(DETAILS[field]), value) for field, value in sheet.details.items()],
                list(sheet.counters.items()),
                its_seams,
            )
            for sheet, its_seams in zip(plan.sheets, seams, strict=False)
        ],
        "more": len(plan.sheets[_SHEETS_SHOWN:]),
        "specialty_dice": SPECIALTY_DICE,
        "warnings": [*found.warnings, *plan.warnings],
        "problem": problem,
    }


def career_import_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    return {
        "template": "characters/import_careers.html",
        "title": _("Bring in careers"),
        "save_url": viewer.url("save_careers"),
        "preview_url": viewer.url("preview_careers"),
        "classes": class_choices(),
    }


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMES_SHOWN]) + ("…" if names[_NAMES_SHOWN:] else "")


def _warnings(plan: CareerImport, found: CareerReading) -> list[Refusal]:
    known = by_name(plan.everything)
    exits = dict.fromkeys(name for career, _fate in plan.brought for name in items(career.exits))
    offered = {career.calling for career in plan.everything if not career.hidden}
    still_hidden = [
        career.name
        for (career, _fate), fields in zip(plan.brought, found.careers, strict=True)
        if career.hidden and "hidden" not in fields
    ]
    dead_ends = [name for name in exits if name_key(name) not in known]
    emptied = [name for key, name in class_choices() if key not in offered]
    checks = [
        (plan.unclassed, _("These have no class, so they get the one you choose here: %(names)s.")),
        (still_hidden, _("These stay hidden, since nothing here says “Hidden: no”: %(names)s.")),
        (dead_ends, _("These exits lead to no career: %(names)s.")),
        (emptied, _("No career will be on offer for: %(names)s.")),
    ]
    return [Refusal(words, names=_some(names)) for names, words in checks if names] + found.warnings


def careers_preview(
    snapshot: CampaignSnapshot,
    viewer: Viewer,
    found: CareerReading,
    calling: str,
    hide_shipped: bool,
) -> Page:
    plan = plan_careers(snapshot.campaign, found.careers, calling, hide_shipped)
    seams = seams_of(found.typed, found.starts, columns.is_divisible)
    brought = [(*pair, one) for pair, one in zip(plan.brought, seams, strict=True)]
    # What would be lost comes first, unless a short typed list needs its order for joining.
    if brought[_CAREERS_SHOWN:] or not found.typed:
        brought.sort(key=lambda one: ("replaces", "new", "same").index(one[1]))
        brought = [(career, fate, Seams()) for career, fate, _seams in brought]
    return {
        "template": "characters/import_careers.html#preview",
        "brought": brought[:_CAREERS_SHOWN],
        "more": len(brought[_CAREERS_SHOWN:]),
        "counts": Counter(fate for _career, fate in plan.brought),
        "hidden": len(plan.hidden),
        "unclassed": bool(plan.unclassed),
        "weighted": bool(RACES.keys() & found.careers[0].keys()),
        "warnings": _warnings(plan, found),
    }
