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


@tells("undo")
def undo(entry: Entry, reading: Reading) -> Line:
    text = (
        _("%(author)s restored: %(what)s")
        if entry.payload["restores"]
        else _("%(author)s undid: %(what)s")
    )
    what = reading.plainly(reading.row(Entry, entry.payload["entry"])).text
    return Line(text % {"author": reading.author(entry), "what": what})
