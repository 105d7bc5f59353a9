"""What a change to the rules would do, before it is saved."""

from django.utils.translation import gettext as _

from campaigns.presenters.panels import Page
from campaigns.presenters.rules.charts import odds_before_and_after
from campaigns.presenters.rules.page import section_values, shown_section
from campaigns.presenters.rules.sections import in_force
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.queries.rule_changes import changes_told
from campaigns.queries.rules import proposed_rules
from campaigns.viewers import Viewer
from rulebook.house_rules import differing
from rulebook.presets import PRESETS
from rulebook.proposals import ADDITIONS, Proposal


def rules_preview(
    snapshot: CampaignSnapshot, viewer: Viewer, proposal: Proposal, anyway: bool
) -> Page:
    campaign = snapshot.campaign
    before, after = campaign.rules, proposed_rules(campaign, proposal)
    if after == before:
        return {"template": "rules/preview.html#unchanged"}
    after.check()
    changes = changes_told(before, after, family=campaign.family)
    if after.base != before.base:
        changes.insert(0, _("The rules start from %s.") % _(PRESETS[after.base].title))
    keys = set(differing(before, after))
    reworded = [one for one in in_force(campaign, after) if keys <= set(one.parts) and keys]
    values = section_values(campaign, after)
    return values | {
        "template": "rules/preview.html#preview",
        # The words for what a GM adds would only repeat its section's.
        "changes": [] if reworded and keys <= set(ADDITIONS) else changes,
        # A change within one section is shown as the players would read it.
        "section": shown_section(reworded[0], after) if reworded else None,
        "odds": odds_before_and_after(campaign.rules_in_play, values["rules"]),
    }
