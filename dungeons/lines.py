"""The wording of entries about rooms."""

from django.utils.translation import gettext as _

from campaigns.log import Line, Reading, tells
from campaigns.models import Entry
from dungeons.models import Dungeon, Room
from rulebook.cliches import Rated


@tells("entered")
def entered(entry: Entry, reading: Reading) -> Line:
    if entry.amended and not reading.viewer.is_gm:  # entered by mistake, so hidden again
        return Line(_("The party entered a room"))
    name, rating = reading.row(Room, entry.payload["room"]).name, entry.payload["rating"]
    return Line(_("The party entered %(room)s") % {"room": Rated(name, rating) if rating else name})


@tells("room_left")
def room_left(entry: Entry, reading: Reading) -> Line:
    name = reading.row(Room, entry.payload["room"]).name
    return Line(_("The party left %(room)s") % {"room": name})


@tells("cleared")
def cleared(entry: Entry, reading: Reading) -> Line:
    text = _("%s is cleared") if entry.payload["cleared"] else _("%s is not clear after all")
    return Line(text % reading.row(Room, entry.payload["room"]).name)


@tells("reset")
def reset(entry: Entry, reading: Reading) -> Line:
    return Line(
        _("%s is as it was before anyone came")
        % reading.row(Dungeon, entry.payload["dungeon"]).title
    )
