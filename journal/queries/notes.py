"""The notes and recaps that one viewer may read."""

from django.core.exceptions import PermissionDenied
from django.db.models import F, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Note, Session
from campaigns.viewers import PROJECTOR, Viewer


def notes_for(viewer: Viewer) -> QuerySet[Note]:
    """The one filter for notes. The projector has only the one that is up."""
    notes = Note.objects.filter(campaign_id=viewer.campaign_id, gone=False)
    if viewer.role is PROJECTOR:
        notes = notes.filter(campaign__handout=F("pk"))
    return notes if viewer.is_gm else notes.filter(shared=True)


def find_note(viewer: Viewer, pk: int) -> Note:
    """Players get one answer for a secret note, a removed one and one that never was."""
    if found := notes_for(viewer).filter(pk=pk).first():
        return found
    if viewer.is_gm:
        raise Http404
    raise PermissionDenied(_("The GM is sharing no such note."))


def find_session(campaign: Campaign, pk: int) -> Session:
    return get_object_or_404(campaign.sessions, pk=pk, gone=False)


def recap_for(viewer: Viewer, session: Session) -> str:
    return session.recap if viewer.is_gm or session.recap_shared else ""
