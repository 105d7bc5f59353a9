"""The GM's pages for random tables."""

from dataclasses import asdict
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import chance, replies
from campaigns.actions import Action, action
from campaigns.edits import EditForm, Line, read_edit
from campaigns.models import RandomTable
from campaigns.panels import panel
from campaigns.random_tables import GORE, draw, find, shipped
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, Viewer
from formats.random_tables.rows import check_length, read_rows
from rulebook.cliches import MAX_NAME
from rulebook.random_tables import flaws, read_dice, usual_dice
from rulebook.refusal import Refusal

MAX_TABLES = 500


def flaws_of(table: RandomTable) -> tuple[str, ...]:
    """Also refuses a table that cannot be read."""
    rows = read_rows(table.rows)
    if not rows:
        raise Refusal(_("A table needs at least one row."))
    dice = read_dice(table.dice, rows)
    return () if len(rows) == 1 else tuple(map(replies.in_words, flaws(rows, dice)))


@screen(GM)
def tables(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign = table.campaign
    stored = list(campaign.tables.values_list("key", "name", "gone"))
    edited = {key for key, _name, _gone in stored}
    in_use = [
        (k, t)
        for k, t in shipped().items()
        if (campaign.options.gore if t.group == GORE else campaign.rules.magic)
    ]
    groups = tuple(
        (name, tuple((key, one.label, key in edited) for key, one in group))
        for name, group in groupby(in_use, lambda pair: pair[1].group_name)
    )
    own = tuple(row for row in stored if row[0] not in shipped())
    shelf = panel("campaigns/tables.html#shelf", viewer, own=own)
    return {
        "template": "campaigns/tables.html",
        "shelf": shelf,
        "shipped": panel("campaigns/tables.html#shipped", viewer, groups=groups),
    }


@screen(GM)
def one_table(table: Table, viewer: Viewer, key: str) -> dict[str, Any]:
    found = find(table.campaign, key)
    contents = panel(
        "campaigns/one_table.html#table",
        viewer,
        **{field: getattr(found, field) for field in ("key", "name", "dice", "rows")},
        usual_dice=usual_dice(read_rows(found.rows)),
        flaws=flaws_of(found),
        ships=key in shipped(),
        edited=bool(found.pk),
    )
    return {"template": "campaigns/one_table.html", "title": found.name, "contents": contents}


class TableForm(forms.Form):
    name = Line(label=gettext_lazy("Name"), max_length=MAX_NAME)
    rows = forms.CharField(label=gettext_lazy("Rows"))

    def clean_rows(self) -> str:
        rows: str = self.cleaned_data["rows"].replace("\r\n", "\n")
        check_length(rows)
        return rows


def add_table(act: Action, **fields: str) -> None:
    count = act.campaign.tables.filter(key__startswith="own-").count()
    if count >= MAX_TABLES:
        raise Refusal(_("A campaign holds at most %(most)s tables."), most=MAX_TABLES)
    made = RandomTable(campaign=act.campaign, key=f"own-{count + 1}", **fields)
    flaws_of(made)
    made.save()
    act.go_to("table", made.key)


@action(GM, form=TableForm)
def make_table(act: Action, form: TableForm) -> None:
    add_table(act, **form.cleaned_data)


@action(GM, form=EditForm)
def edit_table(act: Action, form: EditForm, key: str) -> None:
    table = find(act.campaign, key)
    if edit := read_edit(act, table, form, ["name", "dice", "rows"]):
        table.save()
        act.set_unlogged(table, **edit)
        act.reply["notice"] = " ".join(flaws_of(table))


class SecretForm(forms.Form):
    secret = forms.BooleanField(required=False)


@action(GM, form=SecretForm)
def roll_table(act: Action, form: SecretForm, key: str) -> None:
    roll_into_log(act, find(act.campaign, key), secret=form.cleaned_data["secret"])


def roll_into_log(act: Action, table: RandomTable, *, secret: bool) -> None:
    drawn, notation = draw(table, chance.face)
    act.log(
        "table",
        secret=secret,
        name=table.name,
        notation=notation,
        grim=table.key in shipped(),
        **asdict(drawn),
    )


@action(GM)
def remove_table(act: Action, key: str) -> None:
    if key in shipped():
        raise Refusal(_("The rules draw from this table, so it can be changed but not removed."))
    act.set_unlogged(find(act.campaign, key), gone=True)
    act.go_to("tables")


@action(GM)
def restore_table(act: Action, key: str) -> None:
    if key in shipped():
        act.campaign.tables.filter(key=key).delete()
    else:
        act.set_unlogged(find(act.campaign, key), gone=False)
