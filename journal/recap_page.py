"""A session's recap: the GM's to edit, and the players' to read once it is shared."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django import forms
from django.shortcuts import get_object_or_404
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns import markup
from campaigns.actions import Action, action
from campaigns.edits import EditForm, read_edit
from campaigns.models import Campaign, Session
from campaigns.panels import panel
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from journal.links import link_for
from journal.softening import is_grim
from rolls.recaps import draft
from rulebook.refusal import Refusal


@dataclass(frozen=True, slots=True)
class SeenRecap:
    pk: int
    number: int
    started: datetime
    last_seq: int | None
    shared: bool
    html: SafeString  # empty if there is none for this viewer


def see_recap(table: Table, viewer: Viewer, session: Session) -> SeenRecap:
    text = session.recap if session.recap_shared else viewer.secret(session.recap)
    html = markup.render(text or "", link_for(table, viewer))
    return SeenRecap(
        session.pk, session.number, session.started, session.last_seq, session.recap_shared, html
    )


def _session(campaign: Campaign, pk: int) -> Session:
    return get_object_or_404(campaign.sessions, pk=pk, gone=False)


@screen(GM, PLAYER)
def recap(table: Table, viewer: Viewer, pk: int) -> dict[str, Any]:
    session = table.share((_session, pk), lambda: _session(table.campaign, pk))
    return {
        "template": "journal/recap.html",
        "title": _("Session %s") % session.number,
        "contents": panel(
            "journal/recap.html#recap",
            viewer,
            recap=see_recap(table, viewer, session),
            typed=viewer.secret(session.recap),
            grim=viewer.is_gm and table.campaign.family and is_grim(session),
            just_ended=session.last_seq == table.campaign.last_seq,
        ),
    }


@action(GM, form=EditForm)
def edit_recap(act: Action, form: EditForm, pk: int) -> None:
    session = _session(act.campaign, pk)
    act.set_unlogged(session, **read_edit(act, session, form, ["recap"]))


class ShareForm(forms.Form):
    shared = forms.BooleanField(required=False)


@action(GM, form=ShareForm)
def share_recap(act: Action, form: ShareForm, pk: int) -> None:
    act.set_unlogged(_session(act.campaign, pk), recap_shared=form.cleaned_data["shared"])


@action(GM)
def draft_recap(act: Action, pk: int) -> None:
    session = _session(act.campaign, pk)
    if session.last_seq is None:
        raise Refusal(_("This session is still going. End it first."))
    if not (fresh := draft(act.campaign, session, session.last_seq)):
        raise Refusal(_("The log has no rooms, fights or loot from this session to draft from."))
    act.set_unlogged(session, recap=fresh)
