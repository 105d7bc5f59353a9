"""A campaign's settings, the rules that follow from them, and pausing the table."""

from copy import copy
from typing import Any

from django.utils.translation import gettext as _

from campaigns import signals
from campaigns.actions import Action, action
from campaigns.edits import EditForm, read_edit
from campaigns.models import Campaign
from campaigns.panels import panel
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from rulebook.rulesets import RULESETS

_FIELDS = [
    *("name", "ruleset", "budget", "family", "killing_blow", "gore", "gore_finisher"),
    *(
        "fate",
        "advancement",
        "further_cliches",
        "shows_odds",
        "real_dice",
        "heroes_real",
        "foes_real",
    ),
]


@screen(GM)
def settings(table: Table, viewer: Viewer) -> dict[str, Any]:
    contents = panel(
        "campaigns/settings.html#settings",
        viewer,
        rulesets=tuple((key, _(rules.title)) for key, rules in RULESETS.items()),
        summary=_(table.campaign.rules.summary),
        offered=frozenset(table.campaign.rules.settings),
        careers=table.campaign.rules.careers,
        switch=((False, _("Off")), (True, _("On"))),
        **{field: getattr(table.campaign, field) for field in _FIELDS},
    )
    return {"template": "campaigns/settings.html", "settings": contents}


def _options_under(campaign: Campaign, ruleset: str) -> dict[str, Any]:
    """As they were last left there. Rulesets that offer the same options share them."""
    old, new = campaign.rules.settings, RULESETS[ruleset].settings
    if old == new:
        return {}
    left = {option: getattr(campaign, option) for option in old}
    former = campaign.former_options | {
        key: left for key, rules in RULESETS.items() if rules.settings == old
    }
    kept = {option: former.get(ruleset, new).get(option, usual) for option, usual in new.items()}
    return {**kept, "former_options": former}


@action(GM, form=EditForm)
def edit_campaign(act: Action, form: EditForm) -> None:
    before, edit = copy(act.campaign), read_edit(act, act.campaign, form, _FIELDS)
    if "ruleset" in edit:
        edit |= _options_under(before, edit["ruleset"])
    act.set_unlogged(act.campaign, **edit)
    signals.settings_changed.send(Campaign, act=act, before=before)


@screen(GM, PLAYER)
def rules(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign = table.campaign
    contents = panel(
        f"rules/{campaign.ruleset}.html",
        viewer,
        options=campaign.options,
        family=campaign.family,
        fate=campaign.uses("fate"),
        advancement=campaign.uses("advancement"),
        further_cliches=campaign.uses("further_cliches"),
        budget=campaign.budget,
        real_dice=campaign.real_dice,
    )
    return {"template": "rules/page.html", "rules": contents}


@action(GM, PLAYER)
def pause(act: Action) -> None:
    """Unlogged, so that nothing anywhere says who asked."""
    act.set_unlogged(act.campaign, paused=True)


@action(GM)
def resume(act: Action) -> None:
    act.set_unlogged(act.campaign, paused=False)
