"""Choosing pictures: for a whole new hero, or for one Cliché on a sheet."""

from functools import partial

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.icons import icon_choices
from characters.models import Cliche
from characters.queries.characters import own_part
from characters.queries.picture_heroes import dice_to_share, names_on_offer
from formats.character_sheets.sheet import MAX_CLICHES
from rulebook.origins import CAREER_RATING


def picture_builder_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    rules = snapshot.campaign.rules
    limits = panel(
        "characters/picture_builder.html#limits",
        viewer,
        budget=dice_to_share(rules),
        cap=rules.cap,
        career=CAREER_RATING if rules.careers else 0,
        most=MAX_CLICHES,
    )
    return {
        "template": "characters/picture_builder.html",
        "title": _("Make a hero from pictures"),
        "limits": limits,
        "pictures": icon_choices,
        "names": partial(names_on_offer, snapshot.campaign),
    }


def icon_fragment(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict, pk: int) -> Page:
    cliche = own_part(viewer, Cliche, pk, stock=True)
    return {
        "template": "characters/icon_dialog.html",
        "pk": pk,
        "name": cliche.name,
        "chosen": cliche.icon,
        "pictures": icon_choices(),
    }
