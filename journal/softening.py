"""Keeping grim words in old recaps from a table that has since become a family one."""

from django.db.models import Q
from django.dispatch import receiver
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.actions import Action
from campaigns.models import Campaign, Session
from campaigns.signals import settings_changed
from rolls.recaps import as_text, draft, is_as_drafted
from rolls.records import roll_of

_TELLING = 30  # characters from the start of a grim text, since the GM may have cut it short


def is_grim(session: Session) -> bool:
    """Whether its recap has words that a family table's log withholds."""
    if not session.recap:
        return False
    numbers = session.numbers()
    entries = session.campaign.entries.filter(seq__gte=numbers.start, seq__lt=numbers.stop)
    grim = [f"## {heading}" for heading in (_("Mishaps"), _("Fate, wounds and death"))]
    for entry in entries.filter(Q(kind__in=["injured", "death"]) | Q(payload__has_key="chaos")):
        told = [c.words for c in roll_of(entry).chaos] if "chaos" in entry.payload else []
        grim += [as_text(words[:_TELLING]) for words in told or [entry.payload["words"]] if words]
    return any(words in session.recap for words in grim)


@receiver(settings_changed)
def _soften_recaps(act: Action, before: Campaign, **_signal: object) -> None:
    """What the GM wrote is never changed, so an edited recap goes back to being theirs alone."""
    if before.family or not act.campaign.family:
        return
    edited = []
    for session in filter(is_grim, act.campaign.sessions.filter(gone=False).reverse()):
        if session.last_seq and is_as_drafted(before, session):
            act.set_unlogged(session, recap=draft(act.campaign, session, session.last_seq))
        else:
            act.set_unlogged(session, recap_shared=False)
            edited.append(str(session.number))
    if edited:
        act.reply["notice"] = ngettext(
            "The recap of session %s has grim words and your edits. Only you can read it until "
            "you share it again.",
            "The recaps of sessions %s have grim words and your edits. Only you can read them "
            "until you share them again.",
            len(edited),
        ) % ", ".join(edited)
