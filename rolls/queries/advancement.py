"""Dice earned at an adventure's end that could start a new Cliché."""

from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.log.reader import standing_entry
from campaigns.models import Campaign, Entry
from campaigns.viewers import Viewer
from characters.models import Cliche
from characters.queries.characters import own_part
from rolls.events.sheets import AdventureEnded, GrowthRoll
from rulebook.advancement import has_room_for_cliches
from rulebook.refusal import Refusal


def movable_die(
    campaign: Campaign, viewer: Viewer, seq: int, pk: int
) -> tuple[Entry, GrowthRoll, Cliche]:
    """By the number of the entry that rolled it, and the Cliché that earned it."""
    entry = standing_entry(viewer, seq, AdventureEnded.kind)
    ended = AdventureEnded.of(entry)
    roll = next((roll for roll in ended.rolls if roll.cliche == pk), None)
    if not roll:
        raise Http404
    if Cliche.objects.filter(pk=pk, gone=True).exists():
        raise Refusal(_("That Cliché has been given up, and its die went with it."))
    cliche = own_part(viewer, Cliche, pk)
    if not ended.may_move(roll):
        raise Refusal(_("That roll earned no die that could start a Cliché."))
    if ended.was_moved(roll, entry):
        raise Refusal(_("That die has already started a Cliché."))
    if not has_room_for_cliches(campaign.rules):
        raise Refusal(_("In this campaign your career is your only Cliché."))
    if roll.grew and (not cliche.earned or cliche.rating == 1):
        raise Refusal(_("%(cliche)s no longer has the die that it earned."), cliche=cliche.name)
    return entry, roll, cliche
