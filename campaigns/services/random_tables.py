"""Making, changing and rolling on random tables."""

from django.utils.translation import gettext as _

from campaigns import randomness
from campaigns.events import TableRolled
from campaigns.models import RandomTable
from campaigns.models.changes import Edit
from campaigns.queries.random_tables import draw_from, find_table, flaws_of, shipped_tables
from campaigns.services.actions import Action
from campaigns.services.edits import read_edit
from formats.random_tables.reading import TableReading
from formats.random_tables.rows import write_rows
from rulebook.random_tables import usual_dice
from rulebook.refusal import Refusal

MAX_TABLES = 500


def add_table(act: Action, **fields: str) -> str:
    count = act.campaign.tables.filter(key__startswith="own-").count()
    if count >= MAX_TABLES:
        raise Refusal(_("A campaign holds at most %(most)s tables."), most=MAX_TABLES)
    made = RandomTable(campaign=act.campaign, key=f"own-{count + 1}", **fields)
    flaws_of(made)
    made.save()
    return made.key


def import_table(act: Action, found: TableReading) -> str:
    # Left blank, the dice go on following the rows as they are edited.
    dice = "" if found.dice == usual_dice(found.rows) else found.dice
    return add_table(act, name=found.name, dice=dice, rows=write_rows(found.rows))


def edit_table(act: Action, key: str, edit: Edit) -> None:
    table = find_table(act.campaign, key)
    if values := read_edit(act, table, edit, ["name", "dice", "rows"]):
        table.save()
        act.set_unlogged(table, **values)
        act.notify(*flaws_of(table))


def roll_table(act: Action, table: RandomTable, secret: bool) -> None:
    drawn, notation = draw_from(table, randomness.face)
    grim = table.key in shipped_tables()
    event = TableRolled(table.name, notation, grim, drawn.text, drawn.total, drawn.dice)
    act.log(event, secret=secret)


def remove_table(act: Action, key: str) -> None:
    if key in shipped_tables():
        raise Refusal(_("The rules draw from this table, so it can be changed but not removed."))
    act.set_unlogged(find_table(act.campaign, key), gone=True)


def restore_table(act: Action, key: str) -> None:
    if key in shipped_tables():
        act.campaign.tables.filter(key=key).delete()
    else:
        act.set_unlogged(find_table(act.campaign, key), gone=False)
