"""The dialogs at an adventure's end."""

from django.http import QueryDict

from campaigns.presenters.panels import Page
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.queries.roster import load_roster
from rolls.queries.past_rolls import challenged


def adventure_dialog(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict) -> Page:
    return {
        "template": "rolls/advancement.html#adventure",
        "adventure": snapshot.campaign.adventure,
        "everyone": [member for hero in snapshot.load(load_roster).heroes for member in hero.band],
        "challenged": challenged(snapshot.campaign),
    }


def new_cliche_dialog(
    snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict, seq: int, pk: int
) -> Page:
    return {"template": "rolls/advancement.html#new_cliche", "seq": seq, "pk": pk}
