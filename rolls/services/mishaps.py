"""The GM's say over a Mishap or Doom: other words for it, or a lasting mark on the sheet."""

from dataclasses import replace

from campaigns.models import Entry
from campaigns.services.actions import Action
from characters.queries.characters import own_character
from characters.services.sheets import add_line
from rolls.events.rolls import Roll
from rolls.events.sheets import MishapReworded
from rolls.queries.past_rolls import chaos_at, entry_keeping, is_kept


def land_marks(act: Action, secret: Roll, revealed: Entry) -> None:
    """Those kept while the roll was a secret. Each gets an entry, so it can be undone alone."""
    for chaos in secret.chaos:
        pk = chaos.character
        if secret.is_held_for(pk) and (kept := entry_keeping(act.campaign, secret, chaos)):
            act.set(kept, amended=Entry.Amended.REVEALED)
            act.set(revealed, reworded={**revealed.reworded, str(pk): chaos.words})
            add_line(act, act.campaign.characters.get(pk=pk), "marks", chaos.words)
            act.log(replace(MishapReworded.of(kept), replaces=kept.seq))


def reword_chaos(act: Action, seq: int, pk: int, words: str, mark: bool) -> None:
    """A Mishap leaves one mark, whose words follow its own."""
    entry, roll, chaos = chaos_at(act.viewer, seq, pk)
    kept = is_kept(act.campaign, roll, chaos)
    mark = kept or mark
    if (words, mark) == (chaos.words, kept):
        return
    act.set(entry, reworded={**entry.reworded, str(pk): words})
    if mark and not roll.is_held_for(pk):
        caster = own_character(act.viewer, pk)
        add_line(act, caster, "marks", words, over=chaos.words if kept else "")
    act.log(MishapReworded(pk, words, mark, roll.first), secret=entry.secret)
