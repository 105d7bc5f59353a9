"""Rolls in the log, for going back over them."""

from dataclasses import replace

from django.http import Http404

from campaigns.log.base_event import kinds
from campaigns.log.reader import standing_entry
from campaigns.models import Campaign, Entry
from campaigns.viewers import Viewer
from rolls.events.rolls import Chaos, Exchange, Roll, roll_of
from rolls.events.sheets import MishapReworded


def roll_at(viewer: Viewer, seq: int) -> tuple[Entry, Roll]:
    entry = standing_entry(viewer, seq, *kinds(Roll))
    roll = roll_of(entry)
    plan = replace(roll.plan, secret=entry.secret)
    roll = replace(roll, by_reroll=False, moved=False, reread=False, revealed=False)
    return entry, replace(roll, plan=plan, replaces=entry.seq)


def chaos_at(viewer: Viewer, seq: int, pk: int) -> tuple[Entry, Roll, Chaos]:
    entry = standing_entry(viewer, seq, Exchange.kind)
    roll = roll_of(entry)
    for chaos in roll.chaos:
        if chaos.character == pk:
            return entry, roll, chaos
    raise Http404


def entry_keeping(campaign: Campaign, roll: Roll, chaos: Chaos) -> Entry | None:
    """Found by the roll as first made, so that it holds after a change of verdict or a reveal."""
    later = campaign.entries.filter(kind=MishapReworded.kind, amended="", seq__gt=roll.first)
    wanted = MishapReworded(chaos.character, chaos.words, marked=True)
    for entry in later.order_by("-seq"):
        event = MishapReworded.of(entry)
        if event.first in (0, roll.first) and replace(event, first=0, replaces=0) == wanted:
            return entry
    return None


def is_kept(campaign: Campaign, roll: Roll, chaos: Chaos) -> bool:
    marks = campaign.characters.get(pk=chaos.character).marks.splitlines()
    not_rubbed_out = chaos.words in marks or roll.is_held_for(chaos.character)
    return not_rubbed_out and bool(entry_keeping(campaign, roll, chaos))


def challenged(campaign: Campaign) -> set[int]:
    """The Clichés that have been rolled in this adventure."""
    entries = campaign.entries.filter(seq__gt=campaign.adventure_began, amended="")
    rolls = map(Roll.of, entries.filter(kind__in=kinds(Roll)).only("kind", "payload").iterator())
    return {m.choice.cliche for roll in rolls for m in roll.everyone() if not m.hand.no_fit}
