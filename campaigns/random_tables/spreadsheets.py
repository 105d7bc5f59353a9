"""Bringing a random table in, and taking one out as CSV."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.actions import Action, action
from campaigns.downloads import download
from campaigns.edits import Line
from campaigns.importing import previewer
from campaigns.long_imports import LongImportForm, at_any_length
from campaigns.random_tables import find
from campaigns.random_tables.pages import add_table
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from formats.random_tables.reading import open_table, read_table, table_flaws
from formats.random_tables.rows import read_rows, write_rows
from formats.random_tables.writing import table_as_csv
from rulebook.cliches import MAX_NAME
from rulebook.random_tables import usual_dice

_FIRST_SHOWN, _LAST_SHOWN = 200, 5


class TableImport(LongImportForm):
    name = Line(label=gettext_lazy("Name"), max_length=MAX_NAME, required=False)
    every_column = forms.BooleanField(required=False)

    def clean(self) -> None:
        if not self.errors:
            data = self.cleaned_data
            self.found = read_table(self.whole_text(), every_column=data["every_column"])
            # Never the file's name, which the GM did not write for the players.
            self.found.name = data["name"] or self.found.name or _("New table")


@screen(GM)
def import_table(table: Table, viewer: Viewer) -> dict[str, Any]:
    return {
        "template": "campaigns/import_table.html",
        "title": _("A new table"),
        "save_url": viewer.url("save_table"),
        "preview_url": viewer.url("preview_table"),
    }


@previewer(GM, form=TableImport, opens=at_any_length(open_table))
def preview_table(table: Table, viewer: Viewer, form: TableImport) -> dict[str, Any]:
    found = form.found
    later = found.rows[_FIRST_SHOWN:]
    return {
        "template": "campaigns/import_table.html#preview",
        "found": found,
        "first": found.rows[:_FIRST_SHOWN],
        "skipped": len(later[:-_LAST_SHOWN]),
        "last": later[-_LAST_SHOWN:],
        "warnings": found.warnings + table_flaws(found),
    }


@action(GM, form=TableImport)
def save_table(act: Action, form: TableImport) -> None:
    found = form.found
    # Left blank, the dice go on following the rows as they are edited.
    dice = "" if found.dice == usual_dice(found.rows) else found.dice
    add_table(act, name=found.name, dice=dice, rows=write_rows(found.rows))


@require_safe
def table_csv(request: HttpRequest, door: str, key: str) -> HttpResponseBase:
    table = find(Table(access.admit(request, door, [GM]).campaign_id).campaign, key)
    lines = table_as_csv(table.name, table.dice, read_rows(table.rows))
    return download("".join(lines), table.name, "csv", "text/csv; charset=utf-8")
