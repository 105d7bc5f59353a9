"""The foes that the GM keeps for use again. Copies of them come into play."""

import re

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.services.actions import Action
from characters import events
from characters.models import Character, Kind
from characters.queries.capacity import foe_names, space_for
from characters.queries.characters import stock_names, stock_of
from characters.services import presence
from characters.services.creation import add_cliche, add_gear, tell_of_hidden_dice
from formats.cliches import check_count
from formats.foes import read_foe
from formats.private_labels import MENTION
from rulebook.refusal import Refusal

# What a copy takes along. The rest is what play has done to the original.
_COPIED = ("description", "gm_notes", "portrait_id", "school")


def _copy(act: Action, original: Character, **fields: object) -> Character:
    fields |= {field: getattr(original, field) for field in _COPIED}
    copy = act.add(Character(campaign=act.campaign, **fields))
    for cliche in original.cliches.filter(gone=False):
        added = add_cliche(act, copy, cliche.rated, cliche.specialty, cliche.icon)
        act.set_unlogged(added, tools=cliche.tools)
    for item in original.gear.filter(gone=False):
        add_gear(act, copy, item.name, item.bonus)
    return copy


def make_copies(
    act: Action, kind: str, original: Character, count: int, hidden: bool
) -> list[Character]:
    check_count(count)
    here = {"kind": kind, "arrived": act.campaign.last_seq, "hidden": hidden}
    names = foe_names(act.campaign, original.name, count, hidden)
    return [_copy(act, original, name=name, **here) for name in names]


def add_stock(act: Action, foe: str) -> None:
    line, notes = foe, ""
    if label := MENTION.search(line):
        line, notes = line[: label.start()].rstrip("-–— "), line[label.end() :].strip()
    name, cliches = read_foe(line)
    _check_can_keep(act, name)
    kept = act.add(Character(campaign=act.campaign, kind=Kind.STOCK, name=name, gm_notes=notes))
    for cliche in cliches:
        add_cliche(act, kept, cliche)
    tell_of_hidden_dice(act, cliches)
    act.log(events.FoeStocked(kept.pk), secret=True)


def keep_foe(act: Action, pk: int) -> None:
    """The foe stays at the table. What is kept is unhurt and unnumbered."""
    at_table = act.campaign.characters.filter(kind__in=[Kind.FOE, Kind.OBSTACLE], gone=False)
    foe = get_object_or_404(at_table, pk=pk)
    bare = re.sub(r" \d+$", "", foe.name)
    numbered = bare == foe.primary.name or bare.casefold() in stock_names(act.campaign)
    name = bare if numbered else foe.name
    _check_can_keep(act, name)
    kept = _copy(act, foe, kind=Kind.STOCK, name=name)
    act.log(events.FoeStocked(kept.pk), secret=True)
    act.notify(_("%(name)s is in your cast, under Characters.") % {"name": kept.name})


def _check_can_keep(act: Action, name: str) -> None:
    if name.casefold() in stock_names(act.campaign):
        raise Refusal(_("Your cast already has %(name)s. Give this one another name."), name=name)
    space_for(act.campaign, Kind.STOCK)


def bring_stock(act: Action, pk: int, count: int | None, hidden: bool) -> None:
    original = get_object_or_404(stock_of(act.campaign), pk=pk)
    presence.set_the_stage(act, hidden=hidden)
    foes = make_copies(act, Kind.FOE, original, count or 1, hidden)
    presence.arrive(act, foes)
    act.notify(_("At the table: %s") % ", ".join(foe.name for foe in foes))
