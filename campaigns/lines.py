"""The wording of entries about people and sessions."""

from django.utils.translation import gettext as _

from campaigns.log import Line, Reading, tells
from campaigns.models import Entry


@tells("remark")
def remark(entry: Entry, reading: Reading) -> Line:
    return Line(reading.author(entry), entry.payload["text"])


@tells("session_started")
def session_started(entry: Entry, reading: Reading) -> Line:
    return Line(_("Session %(number)s begins") % entry.payload)


@tells("session_ended")
def session_ended(entry: Entry, reading: Reading) -> Line:
    return Line(_("Session %(number)s ends") % entry.payload)
