"""The wording of a fight's beginning, line-up and end."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.log import Line, Reading, tells
from campaigns.models import Entry
from characters.lines import name_of, words_of


def _names(reading: Reading, mentions: list[dict[str, Any]]) -> str:
    return ", ".join(name_of(reading, mention["character"]) for mention in mentions)


@tells("fight_began")
def began(entry: Entry, reading: Reading) -> Line:
    return Line(_("A fight begins"))


@tells("fight_ended")
def ended(entry: Entry, reading: Reading) -> Line:
    winners = _names(reading, entry.payload["winners"])
    # With nobody beaten it may have ended in friendship, which is no failure to win.
    text = _("The fight is over, won by %s") % winners if winners else _("The fight is over")
    return Line(text, ends=("fight",))


@tells("sides")
def sides(entry: Entry, reading: Reading) -> Line:
    wordings = {
        "joined": _("%s took a side in the fight"),
        "left": _("%s left the fight"),
        "out": _("The GM called %s out"),
        "back": _("The GM let %s back in"),
    }
    told = (
        words % _names(reading, entry.payload[what])
        for what, words in wordings.items()
        if what in entry.payload
    )
    return Line(". ".join(told))


@tells("fate")
def fate(entry: Entry, reading: Reading) -> Line:
    text = _("%(author)s decided what becomes of %(name)s") % words_of(entry, reading)
    return Line(text, entry.payload["words"])


@tells("lethal")
def lethal(entry: Entry, reading: Reading) -> Line:
    if reading.campaign.family:
        return Line(_("The stakes changed"))
    return Line(
        _("This fight is to the death")
        if entry.payload["lethal"]
        else _("This fight is not to the death"),
        rule="fate",
    )
