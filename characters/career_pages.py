"""The GM's pages for careers, and a hero's change of career."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.actions import Action, action
from campaigns.edits import EditForm, Line, read_edit
from campaigns.models import Campaign
from campaigns.panels import panel
from campaigns.screens import fragment, screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.access import own_character
from characters.careers import all_of, check_room, exits_of, find, on_offer, shipped
from characters.models import Career, Character, class_choices, race_choices, school_choices
from characters.sheets import add_line
from formats.careers.reading import items
from rulebook.cliches import MAX_NAME
from rulebook.origins import RACES
from rulebook.refusal import Refusal

_FIELDS = ["name", "calling", "flavour", "skills", "trappings", "exits", "casts", "hidden", *RACES]


@screen(GM)
def careers(table: Table, viewer: Viewer) -> dict[str, Any]:
    everything = all_of(table.campaign)
    classes = tuple(
        (
            name,
            tuple(
                (c.key, c.name, c.flavour, c.casts, c.hidden, bool(c.pk))
                for c in everything
                if c.calling == key
            ),
        )
        for key, name in class_choices()
    )
    contents = panel("characters/careers.html#list", viewer, classes=classes)
    return {"template": "characters/careers.html", "contents": contents, "classes": class_choices()}


@screen(GM)
def one_career(table: Table, viewer: Viewer, key: str) -> dict[str, Any]:
    career = find(table.campaign, key)
    contents = panel(
        "characters/career.html#career",
        viewer,
        **{field: getattr(career, field) for field in ("key", *_FIELDS)},
        classes=tuple(class_choices()),
        weights=tuple((race, name, getattr(career, race)) for race, name in race_choices()),
        switch=((False, _("No")), (True, _("Yes"))),
        unknown=", ".join(exits_of(career, all_of(table.campaign))[1]),
        restorable=bool(career.pk) and key in shipped(),
    )
    return {"template": "characters/career.html", "title": career.name, "contents": contents}


class CareerForm(forms.Form):
    name = Line(label=gettext_lazy("Name"), max_length=MAX_NAME)
    calling = forms.ChoiceField(label=gettext_lazy("Class"), choices=class_choices)


@action(GM, form=CareerForm)
def make_career(act: Action, form: CareerForm) -> None:
    count = act.campaign.careers.filter(key__startswith="own-").count()
    check_room(count + 1)
    act.go_to(
        "career", act.campaign.careers.create(key=f"own-{count + 1}", **form.cleaned_data).key
    )


@action(GM, form=EditForm)
def edit_career(act: Action, form: EditForm, key: str) -> None:
    career = find(act.campaign, key)
    if edit := read_edit(act, career, form, _FIELDS):
        career.save()
        act.set_unlogged(career, **edit)


@action(GM)
def restore_career(act: Action, key: str) -> None:
    if key not in shipped():
        raise Refusal(_("You made this career, so there is no original. Hide it instead."))
    act.campaign.careers.filter(key=key).delete()


def _open_to(
    campaign: Campaign, viewer: Viewer, hero: Character
) -> tuple[list[Career], list[Career]]:
    """The exits of the hero's career, and for the GM every other career too."""
    everything = all_of(campaign)
    present = next((career for career in everything if career.key == hero.career), None)
    exits = [c for c in exits_of(present, everything)[0] if not c.hidden] if present else []
    listed = {hero.career, *(career.key for career in exits)}
    return exits, [c for c in on_offer(campaign) if viewer.is_gm and c.key not in listed]


@fragment(GM, PLAYER)
def exits_dialog(table: Table, viewer: Viewer, query: QueryDict, pk: int) -> dict[str, Any]:
    hero = own_character(viewer, pk)
    exits, others = _open_to(table.campaign, viewer, hero)
    return {
        "template": "characters/exits.html",
        "pk": pk,
        "exits": exits,
        "others": others,
        "schools": school_choices()
        if not hero.school and any(c.casts for c in exits + others)
        else (),
    }


class ExitForm(forms.Form):
    career = forms.CharField(required=False)
    other = forms.CharField(required=False)
    school = forms.ChoiceField(choices=school_choices, required=False)


@action(GM, PLAYER, form=ExitForm)
def change_career(act: Action, form: ExitForm, pk: int) -> None:
    """The Cliché is renamed and keeps its dice. Skills are added to; trappings must be come by."""
    hero, data = own_character(act.viewer, pk), form.cleaned_data
    exits, others = _open_to(act.campaign, act.viewer, hero)
    new = next((c for c in exits + others if c.key == (data["other"] or data["career"])), None)
    if not new or hero.kind != Character.Kind.HERO:
        raise Refusal(_("A career changes by one of its exits, or by the GM’s word."))
    school = hero.school or (data["school"] if new.casts else "")
    if new.casts and not school:
        raise Refusal(_("That career casts spells. Choose a school."))
    cliche = hero.cliches.filter(gone=False)[0]
    was = cliche.name
    add_line(act, hero, "past_careers", was)
    if learned := [skill for skill in items(new.skills) if skill not in items(hero.skills)]:
        add_line(act, hero, "skills", ", ".join(learned))
    act.set(hero, career=new.key, school=school)
    act.set(cliche, name=new.name)
    act.log("career", character=pk, was=was, now=new.name, flavour=new.flavour)
