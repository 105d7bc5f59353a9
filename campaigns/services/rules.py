"""Changing a campaign's rules."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns import signals
from campaigns.events import RulesChanged
from campaigns.models import Campaign
from campaigns.queries.rule_changes import changes_told
from campaigns.queries.rules import proposed_rules
from campaigns.refusals import Conflict
from campaigns.services.actions import Action
from formats.rules_files import read_rules, write_rules_file
from rulebook.house_rules import differences
from rulebook.proposals import Proposal
from rulebook.rules import Rules


def set_rules(act: Action, rules: Rules) -> None:
    """The one way, whichever page or file they came from."""
    before = act.campaign.rules
    if rules == before:
        return
    rules.check()
    act.set(act.campaign, ruleset=rules.base, house_rules=differences(rules))
    signals.rules_changed.send(Campaign, act=act, before=before)
    act.log(RulesChanged(before, rules))


def change_rules(act: Action, proposal: Proposal, anyway: bool = False) -> None:
    now = act.campaign.rules
    if not anyway and (keys := proposal.overwritten(now)):
        theirs = replace(proposal.seen, **{key: getattr(now, key) for key in keys})
        clash = _("Not saved yet. Someone else has just changed the same rule.")
        told = changes_told(proposal.seen, theirs, family=act.campaign.family)
        raise Conflict(" ".join([clash, *told]), offer=_("Save mine anyway"))
    rules = proposed_rules(act.campaign, proposal)
    rules.check()
    read_rules(write_rules_file(rules))  # or no editor could say what it had seen
    set_rules(act, rules)
