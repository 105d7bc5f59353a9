"""The wording of entries about characters and their sheets."""

from collections import defaultdict
from typing import Any

from django.db.models import Field
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.log import Line, Reading, ShownDie, Throw, tells
from campaigns.models import Campaign, Entry
from campaigns.undo import changes_of
from characters.access import is_secret
from characters.cast import unseen_name
from characters.models import Character, Cliche, Gear
from characters.recruiting import step_name, step_value


def is_veiled(reading: Reading, pk: int) -> bool:
    return is_secret(reading.row(Character, pk)) and not reading.viewer.is_gm


def name_of(reading: Reading, pk: int) -> str:
    return unseen_name() if is_veiled(reading, pk) else reading.row(Character, pk).name


def _renamed_by_careers(campaign: Campaign) -> dict[int, list[tuple[int, str]]]:
    """By Cliché, each change of career: its number in the log, and the name that it replaced."""
    found = defaultdict(list)
    for entry in campaign.entries.filter(kind="career", amended="").order_by("seq"):
        for change in changes_of(entry):
            if change.model == Cliche._meta.label_lower:
                found[change.pk].append((entry.seq, change.before))
    return found


def cliche_name(reading: Reading, pk: int, seq: int) -> str:
    """As it was at that number in the log. Only a career renames it; other edits correct it."""
    cliche = reading.row(Cliche, pk)
    if not reading.row(Character, cliche.character_id).career:
        return cliche.name
    renamed = reading.once(_renamed_by_careers, lambda: _renamed_by_careers(reading.campaign))
    return next((was for when, was in renamed.get(pk, ()) if when > seq), cliche.name)


def words_of(entry: Entry, reading: Reading) -> dict[str, Any]:
    """The payload, with `name`, `author` and the `thing` on the sheet that it is about."""
    data = entry.payload
    if "cliche" in data:
        thing = cliche_name(reading, data["cliche"], entry.seq)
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


@tells("stocked")
def stocked(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s is in your cast, for later") % words_of(entry, reading))


@tells("returned")
def returned(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s is back") % words_of(entry, reading))


@tells("left", own_undo=True)
def left(entry: Entry, reading: Reading) -> Line:
    stock = reading.row(Character, entry.payload["character"]).kind == Character.Kind.STOCK
    text = _("%(name)s was taken out of your cast") if stock else _("%(name)s left the story")
    return Line(text % words_of(entry, reading))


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
    if is_veiled(reading, words["character"]):
        return Line(words["name"])
    model = Cliche if "cliche" in words else Gear if "gear" in words else Character
    field = model._meta.get_field(words["field"])
    assert isinstance(field, Field)
    words["label"] = field.verbose_name
    whose = " · ".join(dict.fromkeys(filter(None, [words["name"], words["thing"]])))
    return Line(whose, _("%(label)s: from %(before)s to %(after)s, set by %(author)s.") % words)


@tells("shown")
def shown(entry: Entry, reading: Reading) -> Line:
    return Line(_("%(name)s came into view") % words_of(entry, reading))


def _step(step: dict[str, Any]) -> tuple[str, Throw | None]:
    what = f"{step_name(step['step'])}: {step_value(step['step'], step['value'])}"
    dice = tuple(ShownDie(face, sides) for face, sides in step["dice"])
    return what, Throw(what, dice) if dice else None


@tells("step")
def step(entry: Entry, reading: Reading) -> Line:
    data = entry.payload
    what, throw = _step(data)
    how = _("%s rolled again.") if data["again"] else _("%s rolled.")
    why = (how if throw else _("%s chose.")) % reading.author(entry)
    sides = ((Throw(_("A new hero"), throw.dice),),) if throw else ()
    return Line(what, f"{why} {data['flavour']}".strip(), sides, rule="heroes")


@tells("rolled_up")
def rolled_up(entry: Entry, reading: Reading) -> Line:
    throws = tuple(throw for _what, throw in map(_step, entry.payload["steps"]) if throw)
    text = _("%(name)s, %(career)s") % words_of(entry, reading)
    notes = (_("Some steps were rolled again"),) * any(
        step["again"] for step in entry.payload["steps"]
    )
    return Line(
        text, entry.payload["flavour"], (throws,) if throws else (), notes=notes, rule="heroes"
    )


@tells("career")
def career(entry: Entry, reading: Reading) -> Line:
    text = _("%(name)s, once %(was)s, is now %(now)s") % words_of(entry, reading)
    return Line(text, entry.payload["flavour"], rule="careers")


def _gently(entry: Entry, reading: Reading, grim: str, gentle: str, why: str = "") -> Line:
    words, family = words_of(entry, reading), reading.campaign.family
    return Line(
        (gentle if family else grim) % words,
        "" if family else why % words,
        rule="" if family else "fate",
    )


@tells("fate_offered")
def fate_offered(entry: Entry, reading: Reading) -> Line:
    return _gently(entry, reading, _("%(name)s faces death"), _("%(name)s is in a tight spot"))


@tells("fate_granted")
def fate_granted(entry: Entry, reading: Reading) -> Line:
    names = ", ".join(name_of(reading, hero["character"]) for hero in entry.payload["heroes"])
    text = _("%(points)s Fate Points each for %(names)s") % {**entry.payload, "names": names}
    return Line(text, rule="" if reading.campaign.family else "fate")


@tells("fate_spent")
def fate_spent(entry: Entry, reading: Reading) -> Line:
    left = entry.payload["left"]
    why = ngettext(
        "A Fate Point is spent. %(left)s is left.",
        "A Fate Point is spent. %(left)s are left.",
        left,
    )
    why = why if left else _("The last Fate Point is spent. Next time there is no way out.")
    return _gently(
        entry, reading, _("%(name)s cheats death"), _("%(name)s had a lucky escape"), why
    )


@tells("fate_declined")
def fate_declined(entry: Entry, reading: Reading) -> Line:
    return _gently(entry, reading, _("%(name)s spends no Fate Point"), _("%(name)s waits to see"))


@tells("spared")
def spared(entry: Entry, reading: Reading) -> Line:
    return _gently(entry, reading, _("%(name)s lives, this time"), _("%(name)s is all right"))


@tells("death")
def death(entry: Entry, reading: Reading) -> Line:
    return _gently(entry, reading, _("%(name)s is dead"), _("%(name)s left the story"), "%(words)s")
