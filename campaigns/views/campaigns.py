"""A campaign's settings, pausing it, and what every screen does with its log."""

from functools import partial

from django.http import QueryDict

from campaigns.forms.base import EditForm
from campaigns.forms.campaigns import RemarkForm
from campaigns.log.reader import LONGEST_PAGE, PAGE, last_lines
from campaigns.presenters.panels import Page
from campaigns.presenters.settings import settings_page
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.services import campaigns
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer
from campaigns.views.decorators import action, fragment, screen
from formats.plain_text import whole_number

settings = screen(GM)(settings_page)
edit_campaign = action(GM, form=EditForm)(campaigns.edit_campaign)
pause = action(GM, PLAYER)(partial(campaigns.set_paused, paused=True))
resume = action(GM)(partial(campaigns.set_paused, paused=False))
remark = action(GM, PLAYER, form=RemarkForm)(campaigns.remark)


@fragment(GM, PLAYER, PROJECTOR)
def earlier(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict) -> Page:
    before, size = (whole_number(query.get(name)) for name in ("before", "size"))
    lines, more = last_lines(
        snapshot.campaign, viewer, before or 0, min(size or PAGE, LONGEST_PAGE)
    )
    return {"template": "campaigns/log.html#page", "lines": lines, "earlier": more}
