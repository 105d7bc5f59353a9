"""The wording of what play leaves on a sheet: recovery, injuries and advancement."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.log import Line, Reading, ShownDie, Throw, foe_buttons, tells
from campaigns.models import Entry
from characters.lines import cliche_name, is_veiled, name_of, words_of
from characters.models import Character
from rulebook.advancement import advances


@tells("recovered")
def recovered(entry: Entry, reading: Reading) -> Line:
    data = entry.payload
    if data["party"]:
        text = (
            _("The party got a die back in every Cliché")
            if data["one"]
            else _("The party recovered in full")
        )
    else:
        [healed] = data["healed"]
        words = {
            "name": name_of(reading, healed["character"]),
            "cliche": cliche_name(reading, healed["cliche"], entry.seq),
        }
        text = _("%(name)s recovered: %(cliche)s is back to (%(left)s)") % {**healed, **words}
    return Line(text, data["words"], rule="recovery")


@tells("injured")
def injured(entry: Entry, reading: Reading) -> Line:
    words = words_of(entry, reading)
    if reading.campaign.family:
        return Line(_("%(name)s will remember that one") % words)
    return Line(_("%(name)s has a lasting injury") % words, words["words"], rule="gore")


@tells("leap")
def leap(entry: Entry, reading: Reading) -> Line:
    text = _("Spectacular! %(name)s’s %(thing)s leaps to (%(rating)s)") % words_of(entry, reading)
    return Line(text, rule="advancement")


@tells("advancement")
def advancement(entry: Entry, reading: Reading) -> Line:
    def throw(roll: dict[str, Any]) -> Throw:
        even = "decided" if advances(roll["faces"]) else ""
        faces = sorted(roll["faces"], key=lambda face: face % 2)
        dice = tuple(ShownDie(face, mark="idle" if face % 2 else even) for face in faces)
        who = reading.row(Character, roll["character"])
        return Throw(who.name, dice, cliche_name(reading, roll["cliche"], entry.seq), who.colour)

    rolls = entry.payload["rolls"]
    throws = tuple(map(throw, rolls))
    grown = [
        _("%(name)s’s %(cliche)s to (%(rating)s)")
        % {"name": t.who, "cliche": t.cliche, "rating": len(t.dice) + 1}
        for t, roll in zip(throws, rolls, strict=True)
        if roll["grew"]
    ]
    if grown:
        why = _("Half the dice even, so up go: %s.") % "; ".join(grown)
    else:
        why = _("No Cliché grew this time.")
    text = _("Adventure %(number)s ends") % entry.payload
    return Line(text, why, (throws,) if throws else (), rule="advancement")


@tells("chaos")
def chaos(entry: Entry, reading: Reading) -> Line:
    words = words_of(entry, reading)
    text = (
        _("The magic left its mark on %(name)s")
        if words["marked"]
        else _("What the magic did to %(name)s")
    )
    held = is_veiled(reading, words["character"]) or (
        reading.campaign.family and not reading.viewer.is_gm
    )
    buttons = foe_buttons(reading.viewer, words["words"])
    return Line(text % words, "" if held else words["words"], rule="chaos", buttons=buttons)
