"""The edits made on a character sheet."""

import re
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.db.models import F, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import EditForm, Line, read_edit
from campaigns.viewers import GM, PLAYER
from characters import making, presence, signals
from characters.access import is_secret, own, own_character
from characters.models import Character, Cliche, Gear
from formats import private_labels
from formats.character_sheets.sheet import MAX_BONUS, MAX_TEXT
from formats.cliches import read_cliche
from rulebook.cliches import MAX_NAME
from rulebook.refusal import Refusal

Kind = Character.Kind
_FULL_OF = Character.FULL_OF | Cliche.FULL_OF
_LEFT_OF = {full: left for left, full in _FULL_OF.items()}
_HERO_FIELDS = [
    *("colour", "notes", "fate_points"),
    *("lucky_shots", "lucky_shots_left", "rerolls", "rerolls_left"),
]
CAREER_FIELDS = ["age", "skills", "trappings", "purse", "past_careers"]
GRIM_FIELDS = ["injuries", "marks"]  # for the GM alone at a family table
_BONUS = re.compile(r" ?\(?\+ ?(\d{1,9}) ?(?:d6?|die|dice)?\)?$", re.IGNORECASE)


def gaining_dice(act: Action) -> None:
    if not act.viewer.is_gm:
        signals.gaining_dice.send(Character, act=act)


def _gains_dice(row: Character | Cliche | Gear, field: str, change: int) -> bool:
    if isinstance(row, Cliche):
        # A rating cut by more than the dice that are left sells lost ones back to the budget.
        return change > 0 or -change > row.current
    return field == "penalty" and change < 0


def set_number(act: Action, row: Character | Cliche | Gear, field: str, value: int) -> None:
    """Changes and logs a number. Raising or lowering a full amount moves what is left with it."""
    before, values = getattr(row, field), {field: value}
    if left := _LEFT_OF.get(field):
        values[left] = max(getattr(row, left) + value - before, 0)
    elif (full := _FULL_OF.get(field)) and value > getattr(row, full):
        raise Refusal(_("No more than %(most)s can be left."), most=getattr(row, full))
    if _gains_dice(row, field, value - before):
        gaining_dice(act)
    character = row.bearer
    with making.within_budget(act, character):
        act.set(row, **values)
    about: dict[str, Any] = row.mention()
    act.log("number", secret=is_secret(character), field=field, before=before, after=value, **about)


def add_line(act: Action, character: Character, field: str, line: str, over: str = "") -> None:
    """At the end, or in the place of the line `over`."""
    lines = getattr(character, field).splitlines()
    place = lines.index(over) if over else len(lines)
    text = "\n".join([*lines[:place], line, *lines[place + 1 :]]).strip()
    if len(text) > MAX_TEXT:
        raise Refusal(_("There is no room left for that on the sheet. Shorten it there first."))
    act.set(character, **{field: text})


def _apply(act: Action, row: Character | Cliche | Gear, edit: dict[str, Any]) -> None:
    for field, value in edit.items():
        if isinstance(value, int):
            set_number(act, row, field, value)
        else:
            act.set_unlogged(row, **{field: value})


def _gm_only_with_careers(act: Action, reason: str) -> None:
    if act.campaign.rules.careers and not act.viewer.is_gm:
        raise Refusal(reason)


def _may_add_cliches(act: Action, character: Character) -> None:
    band = Q(character=character.leader) | Q(character__owner=character.leader)
    given_up = Cliche.objects.filter(band, Q(gone=True) | Q(character__gone=True))
    if given_up.filter(current__lt=F("rating")).exists():  # which this would buy back, unhurt
        gaining_dice(act)
    if not act.campaign.uses("further_cliches"):
        _gm_only_with_careers(act, _("In this campaign your career is your only Cliché."))


def _not_a_room(character: Character) -> Character:
    if character.kind == Kind.ROOM:
        raise Refusal(_("A room is changed on its dungeon’s page."))
    return character


def editable(act: Action, pk: int) -> Character:
    return _not_a_room(own_character(act.viewer, pk, stock=True))


@action(GM, PLAYER, form=EditForm)
def edit_character(act: Action, form: EditForm, pk: int) -> None:
    character = editable(act, pk)
    fields = ["name", "description", "penalty"]
    fields += GRIM_FIELDS if act.viewer.is_gm or not act.campaign.family else []
    fields += CAREER_FIELDS
    fields += _HERO_FIELDS if character.kind == Kind.HERO else []
    fields += ["gm_notes", "school"] if act.viewer.is_gm else []
    edit = read_edit(act, character, form, fields)
    if edit.get("fate_points", 0) > character.fate_points:
        _gm_only_with_careers(act, _("Fate Points never come back, unless the GM says so."))
    if private_labels.GM_LABEL.search(edit.get("description", "")):
        act.reply["notice"] = _(
            "Players can read the description. Secrets have a box of their own."
        )
    _apply(act, character, edit)


@action(GM, PLAYER, form=EditForm)
def edit_cliche(act: Action, form: EditForm, pk: int) -> None:
    cliche = own(act.viewer, Cliche, pk, stock=True)
    edit = read_edit(act, cliche, form, ["name", "rating", "current", "specialty", "tools"])
    if edit.keys() - {"current"}:
        _not_a_room(cliche.character)
    if (
        edit.keys() & {"name", "rating"}
        and cliche == cliche.character.cliches.filter(gone=False)[0]
        and not cliche.character.owner_id
    ):
        _gm_only_with_careers(act, _("A career changes by one of its exits, or by the GM’s word."))
    if "name" in edit:  # "Liar (1)", as on paper, sets the rating too
        typed = read_cliche(edit["name"], cliche.rating, bare=False)
        edit["name"] = act.reply["saved"] = typed.name
        edit |= {} if typed.rating == cliche.rating else {"rating": typed.rating}
    others = cliche.character.cliches.filter(gone=False).exclude(pk=pk)
    if edit.get("specialty") and (other := others.exclude(specialty="").first()):
        raise Refusal(
            _("A character has one Specialty. Clear “%(name)s” first."), name=other.specialty
        )
    _apply(act, cliche, edit)


@action(GM, PLAYER, form=EditForm)
def edit_gear(act: Action, form: EditForm, pk: int) -> None:
    gear = own(act.viewer, Gear, pk, stock=True)
    _apply(act, gear, read_edit(act, gear, form, ["name", "bonus"]))


class ClicheForm(forms.Form):
    cliche = Line(label=gettext_lazy("Cliché"), max_length=200)


@action(GM, PLAYER, form=ClicheForm)
def add_cliche(act: Action, form: ClicheForm, pk: int) -> None:
    character = editable(act, pk)
    _may_add_cliches(act, character)
    with making.within_budget(act, character):
        cliche = making.add_cliche(act, character, read_cliche(form.cleaned_data["cliche"], 1))
    act.log(
        "gained", secret=is_secret(character), character=pk, cliche=cliche.pk, rating=cliche.rating
    )


class SidekickForm(ClicheForm):
    name = Line(label=gettext_lazy("Name"), max_length=MAX_NAME, required=False)


@action(GM, PLAYER, form=SidekickForm)
def add_sidekick(act: Action, form: SidekickForm, pk: int) -> None:
    hero, cliche = own_character(act.viewer, pk), read_cliche(form.cleaned_data["cliche"], 1)
    if hero.kind != Kind.HERO:
        raise Refusal(_("Only a hero can have a sidekick."))
    _may_add_cliches(act, hero)
    with making.within_budget(act, hero):
        sidekick = making.add_sidekick(
            act, hero, form.cleaned_data["name"] or cliche.name, [cliche]
        )
    act.log("gained", character=pk, sidekick={"character": sidekick.pk}, rating=cliche.rating)


class GearForm(forms.Form):
    gear = Line(label=gettext_lazy("Gear"), max_length=200)


def give_gear(act: Action, character: Character, text: str) -> None:
    """Reads `Good Pole +2`. With no bonus given, it is +1."""
    found = _BONUS.search(text)
    name, bonus = (text[: found.start()], int(found[1])) if found else (text, 1)
    if not 0 < len(name) <= MAX_NAME or not 1 <= bonus <= MAX_BONUS:
        raise Refusal(
            _("Give a short name and a bonus from +1 to +%(most)s, like Good Pole +1."),
            most=MAX_BONUS,
        )
    gear = making.add_gear(act, character, name, bonus)
    act.log(
        "gained", secret=is_secret(character), character=character.pk, gear=gear.pk, bonus=bonus
    )


@action(GM, PLAYER, form=GearForm)
def add_gear(act: Action, form: GearForm, pk: int) -> None:
    give_gear(act, editable(act, pk), form.cleaned_data["gear"])


@action(GM, PLAYER)
def make_primary(act: Action, pk: int) -> None:
    cliche = own(act.viewer, Cliche, pk, stock=True)
    _gm_only_with_careers(act, _("Your career stays your Primary."))
    primary = cliche.character.cliches.filter(gone=False)[0]
    if primary != cliche:
        act.set(cliche, position=primary.position - 1)
        act.log(
            "primary", secret=is_secret(cliche.character), character=cliche.character_id, cliche=pk
        )


@action(GM, PLAYER)
def remove_cliche(act: Action, pk: int) -> None:
    cliche = own(act.viewer, Cliche, pk, stock=True)
    if cliche.character.cliches.filter(gone=False).count() == 1:
        raise Refusal(_("Everyone needs a Cliché. Rename this one, or add another first."))
    if cliche == cliche.character.cliches.filter(gone=False)[0]:
        _gm_only_with_careers(act, _("Your career stays your Primary."))
    act.set(cliche, gone=True)
    act.log(
        "dropped",
        secret=is_secret(cliche.character),
        character=cliche.character_id,
        cliche=pk,
        rating=cliche.rating,
    )


@action(GM, PLAYER)
def remove_gear(act: Action, pk: int) -> None:
    gear = own(act.viewer, Gear, pk, stock=True)
    act.set(gear, gone=True)
    act.log(
        "dropped",
        secret=is_secret(gear.character),
        character=gear.character_id,
        gear=pk,
        bonus=gear.bonus,
    )


@action(GM, PLAYER)
def remove_character(act: Action, pk: int) -> None:
    character = editable(act, pk)
    if not (act.viewer.is_gm or character.owner_id):
        raise PermissionDenied(_("Only the GM can remove a hero."))
    presence.remove(act, character)
    act.log("left", secret=is_secret(character), character=pk)
    if character.kind in (Kind.HERO, Kind.STOCK):
        act.go_to("roster")


@action(GM)
def show_foe(act: Action, pk: int) -> None:
    presence.show(act, own_character(act.viewer, pk))
