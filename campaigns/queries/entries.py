"""Finding the entry that a button in the log is about."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.models import Entry
from campaigns.viewers import Viewer
from rulebook.refusal import Refusal


def refuse_if_amended(entry: Entry) -> None:
    if entry.amended:
        raise Refusal(
            _("That entry has already been %(amended)s."), amended=entry.get_amended_display()
        )


def as_revealed(entry: Entry) -> Entry:
    """The copy that everyone was told, if it has been revealed. Otherwise the entry itself."""
    if entry.amended != Entry.Amended.REVEALED:
        return entry
    later = Entry.objects.filter(campaign=entry.campaign_id, seq__gt=entry.seq, kind=entry.kind)
    return later.filter(payload__replaces=entry.seq).exclude(amended=Entry.Amended.UNDONE)[0]


def standing_entry(viewer: Viewer, seq: int, *kinds: str) -> Entry:
    entry = as_revealed(get_object_or_404(viewer.entries(), seq=seq, kind__in=kinds))
    refuse_if_amended(entry)
    return entry
