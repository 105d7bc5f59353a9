"""The wording of dice typed in notation."""

from django.utils.translation import gettext as _

from campaigns.log.lines import LogLine, ShownDie, Throw, reveal_button
from campaigns.log.reader import LogReader, line_for
from campaigns.models import Entry
from rolls.events.free_rolls import DiceRolled

_MOST_DRAWN = 60


@line_for.register
def free_roll(event: DiceRolled, entry: Entry, reader: LogReader) -> LogLine:
    author = reader.author(entry)
    why = {
        None: _("%(notation)s comes to %(total)s."),
        True: _("%(notation)s: %(total)s meets %(target)s, a success."),
        False: _("%(notation)s: %(total)s misses %(target)s."),
    }[event.passed] % {"notation": event.notation, "total": event.total, "target": event.target}
    kept = "" if all(die.kept for die in event.dice) else "decided"
    drawn = event.dice[:_MOST_DRAWN]
    dice = tuple(ShownDie(d.face, d.sides, mark=kept if d.kept else "idle") for d in drawn)
    if len(dice) < len(event.dice):
        why += " " + _("The first %s dice are shown.") % len(dice)
    sides = ((Throw(author, dice, event.notation),),)
    text = _("%(name)s rolled %(total)s") % {"name": author, "total": event.total}
    return LogLine(text, why, sides, rule="free-rolls", buttons=reveal_button(entry, reader.viewer))
