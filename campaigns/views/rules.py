"""The Rules page, on which the GM changes the rules too."""

from django.http import HttpRequest, HttpResponseBase

from campaigns.forms.rules import open_rules_file, rules_form
from campaigns.presenters.rules.editors import editor
from campaigns.presenters.rules.page import rules_page
from campaigns.presenters.rules.previews import rules_preview
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.services.rules import change_rules
from campaigns.viewers import GM, PLAYER, Viewer
from campaigns.views.decorators import action, fragment, previewer, reads, screen
from campaigns.views.responses import download
from formats.rules_files import write_rules_file

rules = screen(GM, PLAYER)(rules_page)
rules_editor = fragment(GM)(editor)
preview_rules = previewer(GM, form=rules_form, opens=open_rules_file)(rules_preview)
save_rules = action(GM, form=rules_form)(change_rules)


@reads(GM)
def rules_file(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    campaign = CampaignSnapshot(viewer.campaign_id).campaign
    text = write_rules_file(campaign.rules)
    return download(text, campaign.name, "toml", "application/toml; charset=utf-8")
