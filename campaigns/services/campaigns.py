"""Making a campaign, changing its settings, pausing it and removing it."""

from copy import copy
from typing import Any

from campaigns import signals
from campaigns.events import Remark
from campaigns.models import Account, Campaign
from campaigns.models.changes import Edit
from campaigns.services.actions import Action
from campaigns.services.edits import read_edit
from campaigns.viewers import require_owner
from rulebook.rulesets import DEFAULT, RULESETS


def make_campaign(account: Account, name: str, ruleset: str = "", demo: str = "") -> Campaign:
    rules = RULESETS[ruleset or DEFAULT]
    return account.campaigns.create(name=name, ruleset=rules.key, demo=demo, **rules.settings)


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


def edit_campaign(act: Action, edit: Edit) -> None:
    before, values = copy(act.campaign), read_edit(act, act.campaign, edit, Campaign.SETTINGS)
    if "ruleset" in values:
        values |= _options_under(before, values["ruleset"])
    act.set_unlogged(act.campaign, **values)
    signals.settings_changed.send(Campaign, act=act, before=before)


def set_paused(act: Action, paused: bool) -> None:
    """Unlogged, so that nothing anywhere says who asked."""
    act.set_unlogged(act.campaign, paused=paused)


def set_removed(act: Action, removed: bool) -> None:
    require_owner(act.viewer)
    act.set_unlogged(act.campaign, gone=removed)


def remark(act: Action, text: str) -> None:
    act.log(Remark(text))
