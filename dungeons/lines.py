"""The wording of entries about rooms."""

from django.utils.translation import gettext as _

from campaigns.log import Line, Reading, tells
from campaigns.models import Entry
from dungeons.models import Dungeon, Room
from rulebook.cliches import Rated


def _name(entry: Entry, reading: Reading) -> str:
    """A room that is hidden again keeps the name that it had, since it may have a new one."""
    room = reading.row(Room, entry.payload["room"])
    return room.name if room.revealed else str(entry.payload["name"])


@tells("entered")
def entered(entry: Entry, reading: Reading) -> Line:
    if entry.amended and not reading.viewer.is_gm:  # entered by mistake
        return Line(_("The party entered a room"))
    name, rating = _name(entry, reading), entry.payload["rating"]
    return Line(_("The party entered %s") % (Rated(name, rating) if rating else name))


@tells("room_left")
def room_left(entry: Entry, reading: Reading) -> Line:
    return Line(_("The party left %s") % _name(entry, reading))


@tells("cleared")
def cleared(entry: Entry, reading: Reading) -> Line:
    text = _("%s is cleared") if entry.payload["cleared"] else _("%s is not clear after all")
    return Line(text % _name(entry, reading))


@tells("reset")
def reset(entry: Entry, reading: Reading) -> Line:
    return Line(
        _("%s is as it was before anyone came")
        % reading.row(Dungeon, entry.payload["dungeon"]).title
    )
