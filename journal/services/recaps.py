"""Editing and sharing a session's recap. None of it is logged."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Session
from campaigns.models.changes import Edit
from campaigns.services.actions import Action
from campaigns.services.edits import read_edit
from journal.queries.notes import find_session
from rulebook.refusal import Refusal


def edit_recap(act: Action, pk: int, edit: Edit) -> None:
    session = find_session(act.campaign, pk)
    act.set_unlogged(session, **read_edit(act, session, edit, ["recap"]))


def share_recap(act: Action, pk: int, shared: bool) -> None:
    act.set_unlogged(find_session(act.campaign, pk), recap_shared=shared)


def redraft_recap(act: Action, session: Session, drafted: str) -> None:
    if session.last_seq is None:
        raise Refusal(_("This session is still going. End it first."))
    if not drafted:
        raise Refusal(_("The log has no rooms, fights or loot from this session to draft from."))
    act.set_unlogged(session, recap=drafted)


def soften_recaps(act: Action, grim: Mapping[Session, str | None]) -> None:
    """What the GM wrote is never changed: a recap with no gentle draft becomes theirs alone."""
    edited = []
    for session, gentle in grim.items():
        if gentle is not None:
            act.set_unlogged(session, recap=gentle)
        else:
            act.set_unlogged(session, recap_shared=False)
            edited.append(str(session.number))
    if edited:
        notice = ngettext(
            "The recap of session %s has grim words and your edits. Only you can read it until "
            "you share it again.",
            "The recaps of sessions %s have grim words and your edits. Only you can read them "
            "until you share them again.",
            len(edited),
        )
        act.notify(notice % ", ".join(edited))
