"""The GM's cast of stock foes, who stay on the shelf while copies of them come to the table."""

import re
from collections.abc import Sequence

from django import forms
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.models import Campaign
from campaigns.viewers import GM
from characters import making
from characters.models import Character
from formats.foes import calls_for, check_count, read_foe
from formats.private_labels import MENTION
from rulebook.cliches import Rated
from rulebook.refusal import Refusal

Kind = Character.Kind
# What a copy takes along. The rest is what play has done to the original.
_COPIED = ("description", "gm_notes", "portrait_id", "school")


def shelf(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(kind=Kind.STOCK, gone=False)


def _by_name(campaign: Campaign) -> dict[str, tuple[int, str]]:
    """Folded here, since SQLite ignores case in ASCII only."""
    return {name.casefold(): (pk, name) for pk, name in shelf(campaign).values_list("pk", "name")}


def called_for(campaign: Campaign, text: str) -> tuple[int, Character] | None:
    """The count and the stock foe in `Grubb`, `3 x Grubb` or `3 Grubbs`, if there is one."""
    names = _by_name(campaign)
    for count, name in calls_for(text.casefold()):
        if found := names.get(name) or names.get(name.removesuffix("s")):
            return count, shelf(campaign).get(pk=found[0])
    return None


def suggestions(campaign: Campaign, text: str) -> list[str]:
    """Ways to finish `3 x gr`. A match at the start of a name beats one at a later word."""
    names = sorted(_by_name(campaign).items())
    for count, typed in calls_for(text.casefold()):
        found = [name for key, (_pk, name) in names if key.startswith(typed)]
        found += [name for key, (_pk, name) in names if f" {typed}" in key and name not in found]
        if found:
            return [name if count == 1 else f"{count} × {name}" for name in found]
    return []


def _fill(act: Action, copy: Character, original: Character) -> None:
    """Gives a foe who was just made, with one Cliché, all that the original has."""
    primary, *others = original.cliches.filter(gone=False)
    act.set_unlogged(copy, **{field: getattr(original, field) for field in _COPIED})
    copy.cliches.update(name=primary.name, specialty=primary.specialty, tools=primary.tools)
    for cliche in others:
        added = making.add_cliche(act, copy, Rated(cliche.name, cliche.rating), cliche.specialty)
        act.set_unlogged(added, tools=cliche.tools)
    for item in original.gear.filter(gone=False):
        making.add_gear(act, copy, item.name, item.bonus)


def _headline(foe: Character) -> Rated:
    return Rated(foe.name, foe.cliches.filter(gone=False)[0].rating)


def make_copies(
    act: Action, kind: str, original: Character, count: int, hidden: bool
) -> list[Character]:
    check_count(count)
    copies = making.make_foes(act, kind, _headline(original), count, hidden)
    for copy in copies:
        _fill(act, copy, original)
    return copies


def _shelve(act: Action, name: str, cliches: Sequence[Rated]) -> Character:
    if name.casefold() in _by_name(act.campaign):
        raise Refusal(_("Your cast already has %(name)s. Give this one another name."), name=name)
    making.room_for(act.campaign, Kind.STOCK)
    foe = act.add(Character(campaign=act.campaign, kind=Kind.STOCK, name=name))
    for cliche in cliches:
        making.add_cliche(act, foe, cliche)
    return foe


class StockForm(forms.Form):
    foe = Line(label=gettext_lazy("Foe"), max_length=1200)


@action(GM, form=StockForm)
def add_stock(act: Action, form: StockForm) -> None:
    line, notes = form.cleaned_data["foe"], ""
    if label := MENTION.search(line):
        line, notes = line[: label.start()].rstrip("-–— "), line[label.end() :].strip()
    foe = _shelve(act, *read_foe(line))
    act.set_unlogged(foe, gm_notes=notes)
    act.log("stocked", secret=True, character=foe.pk)


@action(GM)
def keep_foe(act: Action, pk: int) -> None:
    """The foe stays at the table. What goes on the shelf is unhurt and unnumbered."""
    at_table = act.campaign.characters.filter(kind__in=[Kind.FOE, Kind.OBSTACLE], gone=False)
    foe = get_object_or_404(at_table, pk=pk)
    primary, bare = foe.cliches.filter(gone=False)[0], re.sub(r" \d+$", "", foe.name)
    numbered = bare == primary.name or bare.casefold() in _by_name(act.campaign)
    kept = _shelve(act, bare if numbered else foe.name, [Rated(primary.name, primary.rating)])
    _fill(act, kept, foe)
    act.log("stocked", secret=True, character=kept.pk)
    act.reply["notice"] = _("%(name)s is in your cast, under Characters.") % {"name": kept.name}
