"""The page that brings in characters written as text."""

from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.actions import Action, action
from campaigns.importing import ImportForm, previewer
from campaigns.models import Campaign
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.fitting import Fitting
from characters.models import Character
from formats.character_sheets.reading import read_sheets
from formats.character_sheets.sheet import DETAILS
from rulebook.pools import SPECIALTY_DICE
from rulebook.refusal import Refusal

Kind = Character.Kind
_KINDS = {"hero": Kind.HERO, "foe": Kind.FOE, "hidden": Kind.FOE, "stock": Kind.STOCK}
_SHOWN = 100


class CharactersForm(ImportForm):
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in _KINDS], required=False)

    def clean(self) -> None:
        if not self.errors:
            self.reading = read_sheets(self.cleaned_data["text"])

    def fitted(self, campaign: Campaign, viewer: Viewer) -> Fitting:
        kind = _KINDS[self.cleaned_data["kind"] or "hero"]
        if kind != Kind.HERO and not viewer.is_gm:
            raise PermissionDenied(_("Only the GM can bring in foes."))
        return Fitting(campaign, viewer, kind, self.reading.sheets)


@screen(GM, PLAYER)
def import_characters(table: Table, viewer: Viewer) -> dict[str, Any]:
    return {
        "template": "characters/import.html",
        "title": _("Bring in characters") if viewer.is_gm else _("Bring in a hero"),
        "save_url": viewer.url("save_characters"),
        "preview_url": viewer.url("preview_characters"),
        "budget": table.campaign.budget,
    }


@previewer(GM, PLAYER, form=CharactersForm)
def preview_characters(table: Table, viewer: Viewer, form: CharactersForm) -> dict[str, Any]:
    fitting, problem = form.fitted(table.campaign, viewer), None
    try:
        fitting.check()
    except Refusal as refusal:
        problem = refusal
    return {
        "template": "characters/import.html#preview",
        "sheets": [
            (sheet, [(_(DETAILS[field]), value) for field, value in sheet.details.items()])
            for sheet in fitting.sheets[:_SHOWN]
        ],
        "more": len(fitting.sheets[_SHOWN:]),
        "specialty_dice": SPECIALTY_DICE,
        "warnings": [*form.reading.warnings, *fitting.warnings],
        "problem": problem,
    }


@action(GM, PLAYER, form=CharactersForm)
def save_characters(act: Action, form: CharactersForm) -> None:
    fitting = form.fitted(act.campaign, act.viewer)
    fitting.save(act, hidden=form.cleaned_data["kind"] == "hidden")
    if fitting.kind == Kind.FOE:
        act.go_to("play")
    elif fitting.kind == Kind.STOCK or len(fitting.sheets) > 1:
        act.go_to("roster")
