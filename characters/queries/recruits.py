"""The steps by which a hero with a career is rolled up, and what each offers."""

from typing import Any

from django.utils.translation import gettext_lazy

from campaigns.models import Campaign
from characters.models import Career, class_choices, race_choices, school_choices
from characters.queries import careers

Steps = dict[str, Any]
STEPS = {
    "race": gettext_lazy("Race"),
    "class": gettext_lazy("Class"),
    "age": gettext_lazy("Age"),
    "career": gettext_lazy("Career"),
    "school": gettext_lazy("School of magic"),
    "crowns": gettext_lazy("Gold Crowns"),
}
NEEDS = {"age": ["race"], "career": ["race", "class"], "school": ["career"]}
_LISTS = {"race": race_choices, "class": class_choices, "school": school_choices}


def step_name(step: str) -> str:
    return str(STEPS[step])


def step_value(step: str, value: Any) -> str:
    return dict(_LISTS[step]())[value] if step in _LISTS else str(value)


def career_in(campaign: Campaign, steps: Steps) -> Career | None:
    return careers.find_career(campaign, steps["career"]) if "career" in steps else None


def step_options(campaign: Campaign, steps: Steps, step: str) -> list[tuple[str, str]]:
    if step == "career":
        return [(c.key, c.name) for c in careers.on_offer(campaign, steps.get("class", ""))]
    return _LISTS[step]() if step in _LISTS else []


def is_step_wanted(campaign: Campaign, steps: Steps, step: str) -> bool:
    if step != "school":
        return True
    return campaign.rules.magic and bool((career := career_in(campaign, steps)) and career.casts)
