"""The wording of what play leaves on a sheet: recovery, injuries and advancement."""

from django.utils.translation import gettext as _

from campaigns.log.lines import LogLine, ShownDie, Throw, foe_buttons
from campaigns.log.reader import LogReader, line_for
from campaigns.models import Entry
from characters.models import Character
from characters.presenters.log_lines import cliche_name, is_veiled, name_of, named
from rolls.events import sheets
from rulebook.advancement import advances


@line_for.register
def recovered(event: sheets.Recovered, entry: Entry, reader: LogReader) -> LogLine:
    if event.party and event.one:
        text = _("The party got a die back in every Cliché")
    elif event.party:
        text = _("The party recovered in full")
    else:
        [healed] = event.healed
        text = _("%(name)s recovered: %(cliche)s is back to (%(left)s)") % {
            "name": name_of(reader, healed.character),
            "cliche": cliche_name(reader, healed.cliche, entry.seq),
            "left": healed.left,
        }
    return LogLine(text, event.words, rule="recovery")


@line_for.register
def injured(event: sheets.Injured, entry: Entry, reader: LogReader) -> LogLine:
    words = named(reader, event)
    if reader.campaign.family:
        return LogLine(_("%(name)s will remember that one") % words)
    return LogLine(_("%(name)s has a lasting injury") % words, event.words, rule="gore")


@line_for.register
def leapt(event: sheets.Leapt, entry: Entry, reader: LogReader) -> LogLine:
    thing = cliche_name(reader, event.cliche, entry.seq)
    text = _("Spectacular! %(name)s’s %(thing)s leaps to (%(rating)s)")
    words = named(reader, event, thing=thing, rating=event.rating)
    return LogLine(text % words, rule="advancement")


@line_for.register
def adventure_ended(event: sheets.AdventureEnded, entry: Entry, reader: LogReader) -> LogLine:
    def throw(roll: sheets.GrowthRoll) -> Throw:
        even = "decided" if advances(event.way, roll.faces) else ""
        faces = sorted(roll.faces, key=lambda face: face % 2)
        dice = tuple(ShownDie(face, mark="idle" if face % 2 else even) for face in faces)
        who = reader.row(Character, roll.character)
        return Throw(who.name, dice, cliche_name(reader, roll.cliche, entry.seq), who.colour)

    throws = tuple(map(throw, event.rolls))
    grown = "; ".join(
        _("%(name)s’s %(cliche)s to (%(rating)s)")
        % {"name": t.who, "cliche": t.cliche, "rating": len(t.dice) + 1}
        for t, roll in zip(throws, event.rolls, strict=True)
        if roll.grew
    )
    none = _("No Cliché grew this time.")
    why = _("Half the dice even, so up go: %s.") % grown if grown else none
    text = _("Adventure %(number)s ends") % {"number": event.number}
    return LogLine(text, why, (throws,) if throws else (), rule="advancement")


@line_for.register
def mishap_reworded(event: sheets.MishapReworded, entry: Entry, reader: LogReader) -> LogLine:
    marked, reworded = _("The magic left its mark on %(name)s"), _("What the magic did to %(name)s")
    text = (marked if event.marked else reworded) % named(reader, event)
    too_grim = reader.campaign.family and not reader.viewer.is_gm
    held = too_grim or is_veiled(reader, event.character)
    buttons = foe_buttons(reader.viewer, event.words)
    return LogLine(text, "" if held else event.words, rule="chaos", buttons=buttons)
