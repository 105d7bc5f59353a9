"""A session's recap: the GM's to edit, and the players' to read once it is shared."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns import markdown
from campaigns.models import Session
from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from journal.presenters.notes import link_for
from journal.presenters.recap_drafts import is_grim
from journal.queries.notes import find_session, recap_for


@dataclass(frozen=True, slots=True)
class ShownRecap:
    pk: int
    number: int
    started: datetime
    last_seq: int | None
    shared: bool
    html: SafeString  # empty if there is none for this viewer


def shown_recap(snapshot: CampaignSnapshot, viewer: Viewer, session: Session) -> ShownRecap:
    html = markdown.render(recap_for(viewer, session), link_for(snapshot, viewer))
    return ShownRecap(
        session.pk, session.number, session.started, session.last_seq, session.recap_shared, html
    )


def recap_page(snapshot: CampaignSnapshot, viewer: Viewer, pk: int) -> Page:
    session = snapshot.share((find_session, pk), lambda: find_session(snapshot.campaign, pk))
    return {
        "template": "journal/recap.html",
        "title": _("Session %s") % session.number,
        "contents": panel(
            "journal/recap.html#recap",
            viewer,
            recap=shown_recap(snapshot, viewer, session),
            typed=viewer.secret(session.recap),
            grim=viewer.is_gm and snapshot.campaign.family and is_grim(session),
            just_ended=session.last_seq == snapshot.campaign.last_seq,
        ),
    }
