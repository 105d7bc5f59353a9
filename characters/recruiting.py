"""Rolling up a hero with a career: step by step, or all in one tap."""

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import chance
from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.models import Campaign
from campaigns.panels import panel
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters import careers
from characters.making import Draft, make_hero
from characters.models import Career, Recruit, class_choices, race_choices, school_choices
from characters.roster import welcome
from rulebook import origins
from rulebook.cliches import MAX_NAME, Rated
from rulebook.magic import SCHOOLS
from rulebook.refusal import Refusal

Steps = dict[str, Any]
_STEPS = {
    "race": gettext_lazy("Race"),
    "class": gettext_lazy("Class"),
    "age": gettext_lazy("Age"),
    "career": gettext_lazy("Career"),
    "school": gettext_lazy("School of magic"),
    "crowns": gettext_lazy("Gold Crowns"),
}
_LISTS = {"race": race_choices, "class": class_choices, "school": school_choices}
_NUMBERS = {"age": range(origins.YOUNGEST, 1000), "crowns": range(3, 19)}
_NEEDS = {"age": ["race"], "career": ["race", "class"], "school": ["career"]}


def step_name(step: str) -> str:
    return str(_STEPS[step])


def step_value(step: str, value: Any) -> str:
    return dict(_LISTS[step]())[value] if step in _LISTS else str(value)


def _career(campaign: Campaign, steps: Steps) -> Career | None:
    return careers.find(campaign, steps["career"]) if "career" in steps else None


def _options(campaign: Campaign, steps: Steps, step: str) -> list[tuple[str, str]]:
    if step == "career":
        return [(c.key, c.name) for c in careers.on_offer(campaign, steps.get("class", ""))]
    return _LISTS[step]() if step in _LISTS else []


def _wanted(campaign: Campaign, steps: Steps, step: str) -> bool:
    return step != "school" or bool((career := _career(campaign, steps)) and career.casts)


def _roll(campaign: Campaign, steps: Steps, step: str, mature: bool) -> tuple[Any, origins.Dice]:
    if step == "race":
        return origins.roll_race(chance.face)
    if step == "age":
        return origins.roll_age(steps["race"], chance.face, mature=mature)
    if step == "crowns":
        return origins.roll_crowns(chance.face)
    race = steps.get("race", "human")
    open_to_them = [career for career in careers.on_offer(campaign) if getattr(career, race)]
    if step == "school":
        weights = dict.fromkeys(SCHOOLS, 1)
    elif step == "class":
        weights = {key: 1 for key in origins.CLASSES if any(c.calling == key for c in open_to_them)}
    else:
        weights = {c.key: getattr(c, race) for c in open_to_them if c.calling == steps["class"]}
    if not weights:
        raise Refusal(
            _("No career is on offer for that race and class. Choose one, or ask the GM.")
        )
    place, dice = origins.roll_weighted(list(weights.values()), chance.face)
    return list(weights)[place], dice


def _chosen(campaign: Campaign, steps: Steps, step: str, typed: str) -> Any:
    if numbers := _NUMBERS.get(step):
        if not (typed.isdecimal() and int(typed) in numbers):
            raise Refusal(
                _("Choose a number from %(low)s to %(high)s."), low=numbers[0], high=numbers[-1]
            )
        return int(typed)
    if typed not in dict(_options(campaign, steps, step)):
        raise Refusal(_("That is not on offer."))
    return typed


def _take(act: Action, recruit: Recruit, step: str, typed: str = "", mature: bool = False) -> Steps:
    """Settles one step, clears those that hung on it, and returns what the log should say."""
    campaign, steps = act.campaign, recruit.steps
    if missing := [need for need in _NEEDS.get(step, []) if need not in steps]:
        raise Refusal(_("Settle “%(step)s” first."), step=step_name(missing[0]))
    value, dice = (
        (_chosen(campaign, steps, step, typed), [])
        if typed
        else _roll(campaign, steps, step, mature)
    )
    if value != steps.get(step):
        steps = {name: kept for name, kept in steps.items() if step not in _NEEDS.get(name, [])}
        steps |= {step: value} | ({"name": careers.suggest_name(value)} if step == "race" else {})
    again = bool(dice) and step in recruit.rolled
    act.set(recruit, steps=steps, rolled=sorted({*recruit.rolled, *[step] * bool(dice)}))
    career = careers.find(campaign, value) if step == "career" else None
    told = (
        {"value": career.name, "flavour": career.flavour}
        if career
        else {"value": value, "flavour": ""}
    )
    return {"step": step, "dice": dice, "again": again, **told}


def _recruit(act: Action) -> Recruit:
    if not act.campaign.rules.careers:
        raise Refusal(_("This campaign’s heroes have no careers. Load the page again."))
    return act.campaign.recruits.get_or_create(seat_id=act.viewer.seat_id)[0]


class StepForm(forms.Form):
    step = forms.ChoiceField(choices=[(step, step) for step in (*_STEPS, "name")])
    choice = Line(max_length=80, required=False)
    roll = forms.CharField(required=False)  # "mature" for an age; anything else is a plain roll


@action(GM, PLAYER, form=StepForm)
def take_step(act: Action, form: StepForm) -> None:
    recruit, data = _recruit(act), form.cleaned_data
    if data["step"] == "name":
        name = careers.suggest_name(recruit.steps.get("race", "human"))
        act.set_unlogged(recruit, steps={**recruit.steps, "name": name})
        return
    if not (data["roll"] or data["choice"]):
        raise Refusal(_("Choose something, or roll."))
    typed = "" if data["roll"] else data["choice"]
    act.log("step", **_take(act, recruit, data["step"], typed, data["roll"] == "mature"))


def draft(name: str, career: Career, steps: Steps) -> Draft:
    more = {
        "race": steps["race"],
        "age": steps["age"],
        "career": career.key,
        "skills": career.skills,
        "trappings": career.trappings,
        "purse": steps["crowns"],
        "school": steps["school"] if career.casts else "",
        "fate_points": origins.FATE_POINTS,
    }
    return Draft(
        name, [Rated(career.name, origins.CAREER_RATING)], description=career.flavour, more=more
    )


class FinishForm(forms.Form):
    name = Line(label=gettext_lazy("Name"), max_length=MAX_NAME, required=False)


@action(GM, PLAYER, form=FinishForm)
def finish(act: Action, form: FinishForm) -> None:
    """Rolls whatever is still open, so on a fresh start this is the latecomer's one tap."""
    recruit, campaign = _recruit(act), act.campaign
    rolled = [
        _take(act, recruit, step)
        for step in _STEPS
        if step not in recruit.steps and _wanted(campaign, recruit.steps, step)
    ]
    steps, career = recruit.steps, careers.find(campaign, recruit.steps["career"])
    hero = make_hero(act, draft(form.cleaned_data["name"] or steps["name"], career, steps))
    act.set(recruit, steps={}, rolled=[])
    act.log(
        "rolled_up", character=hero.pk, steps=rolled, career=career.name, flavour=career.flavour
    )
    welcome(act, hero)


def page(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign = table.campaign
    recruit = campaign.recruits.filter(Q(seat_id=viewer.seat_id)).first() or Recruit()
    steps, career = recruit.steps, _career(campaign, recruit.steps)

    def shown(step: str) -> tuple[Any, ...]:
        ready = all(need in steps for need in _NEEDS.get(step, []))
        value = (
            career.name
            if career and step == "career"
            else step in steps and step_value(step, steps[step])
        )
        return (
            step,
            step_name(step),
            value,
            ready,
            step in recruit.rolled,
            tuple(_options(campaign, steps, step)),
        )

    contents = panel(
        "characters/recruit.html#steps",
        viewer,
        steps=tuple(shown(step) for step in _STEPS if _wanted(campaign, steps, step)),
        career=career and (career.flavour, career.skills, career.trappings),
        domain=_(SCHOOLS[steps["school"]][1]) if "school" in steps else "",
        name=steps.get("name", ""),
        complete=all(step in steps for step in _STEPS if _wanted(campaign, steps, step)),
    )
    return {"template": "characters/recruit.html", "contents": contents}
