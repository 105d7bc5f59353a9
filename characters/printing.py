"""Characters as cards or as text. These get passed around, so they hold no private notes."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.screens import fragment
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.cast import Seen, load_cast
from characters.fitting import details_in, sheet_of
from characters.models import Character
from characters.sheet_page import find_sheet
from characters.sheets import CAREER_FIELDS, GRIM_FIELDS
from formats.character_sheets.writing import write_sheet


def _page(table: Table, everyone: Sequence[Seen], title: str, back: str) -> dict[str, Any]:
    campaign = table.campaign
    rows = Character.objects.in_bulk([who.pk for who in everyone])
    fields = ["description", *(CAREER_FIELDS if campaign.rules.careers else ())]
    fields += () if campaign.family else GRIM_FIELDS
    cards = [
        {
            "who": who,
            "race": rows[who.pk].get_race_display() if campaign.rules.careers else "",
            "school": rows[who.pk].get_school_display() if who.school else "",
            **{field: getattr(rows[who.pk], field) for field in fields},
        }
        for who in everyone
    ]
    return {
        "template": "characters/print.html",
        "cards": cards,
        "careers": campaign.rules.careers,
        "title": title,
        "back": back,
    }


@fragment(GM, PLAYER)
def print_card(table: Table, viewer: Viewer, query: QueryDict, pk: int) -> dict[str, Any]:
    who = find_sheet(table, viewer, pk)
    return _page(table, [who], who.name, viewer.url("sheet", pk))


@fragment(GM, PLAYER)
def print_party(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    cast = table.load(load_cast)
    heroes = cast.heroes if "all" in query else cast.party_or_ready
    page = _page(table, heroes, _("The party"), viewer.url("roster"))
    return page | {"left_out": len(cast.heroes) - len(heroes)}


@fragment(GM, PLAYER)
def as_text(table: Table, viewer: Viewer, query: QueryDict, pk: int) -> dict[str, Any]:
    who, campaign = find_sheet(table, viewer, pk), table.campaign
    # At a family table the grim fields are the GM's alone.
    withheld = GRIM_FIELDS if campaign.family and not viewer.is_gm else ()
    details = [field for field in details_in(campaign) if field not in withheld]
    text = write_sheet(sheet_of(Character.objects.get(pk=pk), details))
    return {"template": "characters/sheet.html#text", "name": who.name, "text": text}
