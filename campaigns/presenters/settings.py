"""A campaign's settings, and the rules that follow from them."""

from django.utils.translation import gettext as _

from campaigns.models import Campaign, ruleset_choices
from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from rulebook.parts import PARTS
from rulebook.presets import PRESETS


def settings_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    rules = snapshot.campaign.rules
    contents = panel(
        "campaigns/settings.html#settings",
        viewer,
        rulesets=tuple(ruleset_choices()),
        summary=_(PRESETS[rules.base].summary),
        offered=("advancement", "further_cliches") if rules.careers else ("killing_blow", "fate"),
        careers=rules.careers,
        switch=((False, _("Off")), (True, _("On"))),
        ruleset=rules.base,
        advancement=rules.advances,
        **{key: getattr(rules, key) for key in PARTS if key != "advancement"},
        **{field: getattr(snapshot.campaign, field) for field in Campaign.SETTINGS},
    )
    return {"template": "campaigns/settings.html", "settings": contents}


def rules_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    campaign = snapshot.campaign
    contents = panel(
        f"rules/{campaign.ruleset}.html",
        viewer,
        options=campaign.rules_in_play,
        family=campaign.family,
        fate=campaign.rules.fate,
        advancement=campaign.rules.advances,
        further_cliches=campaign.rules.further_cliches,
        budget=campaign.rules.budget,
        real_dice=campaign.real_dice,
    )
    return {"template": "rules/page.html", "rules": contents}
