"""A campaign's settings, and the rules that follow from them."""

from django.utils.translation import gettext as _

from campaigns.models import Campaign, ruleset_choices
from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer


def settings_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    contents = panel(
        "campaigns/settings.html#settings",
        viewer,
        rulesets=tuple(ruleset_choices()),
        summary=_(snapshot.campaign.rules.summary),
        offered=frozenset(snapshot.campaign.rules.settings),
        careers=snapshot.campaign.rules.careers,
        switch=((False, _("Off")), (True, _("On"))),
        **{field: getattr(snapshot.campaign, field) for field in Campaign.SETTINGS},
    )
    return {"template": "campaigns/settings.html", "settings": contents}


def rules_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    campaign = snapshot.campaign
    contents = panel(
        f"rules/{campaign.ruleset}.html",
        viewer,
        options=campaign.options,
        family=campaign.family,
        fate=campaign.uses("fate"),
        advancement=campaign.uses("advancement"),
        further_cliches=campaign.uses("further_cliches"),
        budget=campaign.budget,
        real_dice=campaign.real_dice,
    )
    return {"template": "rules/page.html", "rules": contents}
