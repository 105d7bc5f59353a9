"""The wording of entries about characters and their sheets."""

from typing import Any

from django.db.models import Field
from django.utils.translation import gettext as _

from campaigns.log import Line, Reading, tells
from campaigns.models import Entry
from characters.cast import unseen_name
from characters.models import Character, Cliche, Gear


def is_veiled(reading: Reading, pk: int) -> bool:
    return reading.row(Character, pk).hidden and not reading.viewer.is_gm


def name_of(reading: Reading, pk: int) -> str:
    return unseen_name() if is_veiled(reading, pk) else reading.row(Character, pk).name


def words_of(entry: Entry, reading: Reading) -> dict[str, Any]:
    """The payload, with `name`, `author` and the `thing` on the sheet that it is about."""
    data = entry.payload
    if "cliche" in data:
        thing = reading.row(Cliche, data["cliche"]).name
    elif "gear" in data:
        thing = reading.row(Gear, data["gear"]).name
    else:
        thing = name_of(reading, data["sidekick"]["character"]) if "sidekick" in data else ""
    return {
        **data,
        "name": name_of(reading, data["character"]),
        "thing": thing,
        "author": reading.author(entry),
    }


def _with_dice(words: dict[str, Any]) -> dict[str, Any]:
    form = "%(thing)s +%(bonus)s" if "gear" in words else "%(thing)s (%(rating)s)"
    return {**words, "thing": form % words}


@tells("hero_made")
def hero_made(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s is ready to be played") % words_of(entry, reading))


@tells("hero_taken")
def hero_taken(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s joined the party, played by %(author)s") % words_of(entry, reading))


@tells("hero_freed")
def hero_freed(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s is free for another player") % words_of(entry, reading))


@tells("foes_added")
def foes_added(entry: Entry, reading: Reading) -> Line:
    names = ", ".join(name_of(reading, foe["character"]) for foe in entry.payload["foes"])
    return Line(_("The party faces %(names)s (%(rating)s)") % {**entry.payload, "names": names})


@tells("left", own_undo=True)
def left(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s left the story") % words_of(entry, reading))


@tells("gained", own_undo=True)
def gained(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s gained %(thing)s") % _with_dice(words_of(entry, reading)))


@tells("dropped", own_undo=True)
def dropped(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s gave up %(thing)s") % _with_dice(words_of(entry, reading)))


@tells("primary", own_undo=True)
def primary(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s is now %(thing)s above all") % words_of(entry, reading))


@tells("number", own_undo=True)
def number(entry: Entry, reading: Reading) -> Line:
    words = words_of(entry, reading)
    model = Cliche if "cliche" in words else Gear if "gear" in words else Character
    field = model._meta.get_field(words["field"])
    assert isinstance(field, Field)
    words["label"] = field.verbose_name
    whose = " · ".join(dict.fromkeys(filter(None, [words["name"], words["thing"]])))
    return Line(whose, _("%(label)s: from %(before)s to %(after)s, set by %(author)s.") % words)


@tells("shown")
def shown(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s came into view") % words_of(entry, reading))
