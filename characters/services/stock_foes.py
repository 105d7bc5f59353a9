"""The foes that the GM keeps for use again. Copies of them come into play."""

import re
from collections.abc import Sequence

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.services.actions import Action
from characters import events
from characters.models import Character, Kind
from characters.queries.capacity import space_for
from characters.queries.characters import stock_names, stock_of
from characters.services import presence
from characters.services.creation import add_cliche, add_gear, make_foes
from formats.cliches import check_count
from formats.foes import read_foe
from formats.private_labels import MENTION
from rulebook.cliches import Rated
from rulebook.refusal import Refusal

# What a copy takes along. The rest is what play has done to the original.
_COPIED = ("description", "gm_notes", "portrait_id", "school")


def _fill(act: Action, copy: Character, original: Character) -> None:
    """Gives a foe who was just made, with one Cliché, all that the original has."""
    primary, *others = original.cliches.filter(gone=False)
    act.set_unlogged(copy, **{field: getattr(original, field) for field in _COPIED})
    copy.cliches.update(name=primary.name, specialty=primary.specialty, tools=primary.tools)
    for cliche in others:
        added = add_cliche(act, copy, Rated(cliche.name, cliche.rating), cliche.specialty)
        act.set_unlogged(added, tools=cliche.tools)
    for item in original.gear.filter(gone=False):
        add_gear(act, copy, item.name, item.bonus)


def make_copies(
    act: Action, kind: str, original: Character, count: int, hidden: bool
) -> list[Character]:
    check_count(count)
    copies = make_foes(act, kind, Rated(original.name, original.primary.rating), count, hidden)
    for copy in copies:
        _fill(act, copy, original)
    return copies


def add_stock(act: Action, foe: str) -> None:
    line, notes = foe, ""
    if label := MENTION.search(line):
        line, notes = line[: label.start()].rstrip("-–— "), line[label.end() :].strip()
    kept = _keep(act, *read_foe(line))
    act.set_unlogged(kept, gm_notes=notes)
    act.log(events.FoeStocked(kept.pk), secret=True)


def keep_foe(act: Action, pk: int) -> None:
    """The foe stays at the table. What is kept is unhurt and unnumbered."""
    at_table = act.campaign.characters.filter(kind__in=[Kind.FOE, Kind.OBSTACLE], gone=False)
    foe = get_object_or_404(at_table, pk=pk)
    primary, bare = foe.primary, re.sub(r" \d+$", "", foe.name)
    numbered = bare == primary.name or bare.casefold() in stock_names(act.campaign)
    kept = _keep(act, bare if numbered else foe.name, [Rated(primary.name, primary.rating)])
    _fill(act, kept, foe)
    act.log(events.FoeStocked(kept.pk), secret=True)
    act.notify(_("%(name)s is in your cast, under Characters.") % {"name": kept.name})


def _keep(act: Action, name: str, cliches: Sequence[Rated]) -> Character:
    if name.casefold() in stock_names(act.campaign):
        raise Refusal(_("Your cast already has %(name)s. Give this one another name."), name=name)
    space_for(act.campaign, Kind.STOCK)
    foe = act.add(Character(campaign=act.campaign, kind=Kind.STOCK, name=name))
    for cliche in cliches:
        add_cliche(act, foe, cliche)
    return foe


def bring_stock(act: Action, pk: int, count: int | None, hidden: bool) -> None:
    original = get_object_or_404(stock_of(act.campaign), pk=pk)
    presence.set_the_stage(act, hidden=hidden)
    foes = make_copies(act, Kind.FOE, original, count or 1, hidden)
    presence.arrive(act, foes)
    act.notify(_("At the table: %s") % ", ".join(foe.name for foe in foes))
