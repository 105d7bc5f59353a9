"""Changing a campaign's rules."""

from campaigns import signals
from campaigns.events import RulesChanged
from campaigns.models import Campaign
from campaigns.services.actions import Action
from rulebook.house_rules import differences
from rulebook.rules import Rules


def set_rules(act: Action, rules: Rules) -> None:
    """The one way, whichever page or file they came from."""
    before = act.campaign.rules
    if rules == before:
        return
    rules.check()
    act.set(act.campaign, ruleset=rules.base, house_rules=differences(rules))
    act.log(RulesChanged(before, rules))
    signals.rules_changed.send(Campaign, act=act, before=before)
