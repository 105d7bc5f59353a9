"""The wording of entries about people and sessions."""

from django.utils.translation import gettext as _

from campaigns.log import Line, Reading, ShownDie, Throw, foe_buttons, reveal_button, tells
from campaigns.models import Entry


@tells("remark")
def remark(entry: Entry, reading: Reading) -> Line:
    author = reading.author(entry)
    return Line(author, entry.payload["text"], called=_("%s’s remark") % author)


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
    undone = reading.plainly(reading.row(Entry, entry.payload["entry"]))
    what = undone.called or undone.text
    forced = (
        reading.plainly(Entry(kind="number", seq=entry.seq, seat_id=entry.seat_id, payload=number))
        for number in entry.payload.get("numbers", ())
    )
    why = " ".join(f"{line.text} · {line.why}" for line in forced if line.why)
    return Line(text % {"author": reading.author(entry), "what": what}, why)


@tells("table")
def table(entry: Entry, reading: Reading) -> Line:
    data, viewer = entry.payload, reading.viewer
    dice = tuple(
        ShownDie(die["face"], die["sides"], mark="" if die["kept"] else "idle")
        for die in data["dice"][:60]
    )
    result = data["text"] or _("Nothing is listed for %(total)s.") % data
    if data["grim"] and reading.campaign.family:
        if not viewer.is_gm:
            return Line(_("The GM consulted a table"))
        result = _("For you alone: %s") % result
    sides = ((Throw(data["notation"], dice),),) if dice else ()
    buttons = (*reveal_button(entry, viewer), *foe_buttons(viewer, data["text"]))
    return Line(data["name"], result, sides, buttons=buttons)
