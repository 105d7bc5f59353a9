"""What a proposal would make of a campaign's rules, and what the GM can take rules from."""

from collections.abc import Iterator
from dataclasses import replace

from django.db.models.functions import Length
from django.utils.translation import gettext as _

from campaigns.events import RulesChanged
from campaigns.models import Campaign
from campaigns.viewers import Viewer
from formats.additions import read_faces
from formats.names import folded
from formats.random_tables.rows import read_rows
from rulebook.proposals import Proposal
from rulebook.random_tables import read_dice, totals
from rulebook.refusal import Refusal
from rulebook.rules import FACES, MAX_RESULT, Difficulty, Rules

_REMEMBERED = 200  # changes to the rules, among which a counter's old key is looked for
_LONGEST_TABLE = 7 * MAX_RESULT


def _former_keys(campaign: Campaign) -> dict[str, str]:
    """By name, the key that each counter last had."""
    entries = campaign.entries.filter(kind=RulesChanged.kind).order_by("-seq")[:_REMEMBERED]
    history = [campaign.rules, *(RulesChanged.of(entry).before for entry in entries)]
    return {folded(one.name): one.key for rules in reversed(history) for one in rules.counters}


def proposed_rules(campaign: Campaign, proposal: Proposal) -> Rules:
    """A counter that comes back under a name that it once had finds the heroes' numbers again."""
    rules = proposal.applied_to(campaign.rules)
    arrivals = [one for one in rules.counters if not campaign.rules.counter(one.key)]
    former = _former_keys(campaign) if arrivals else {}
    for new in arrivals:
        if (key := former.get(folded(new.name))) and not rules.counter(key):
            counters = tuple(replace(one, key=key) if one is new else one for one in rules.counters)
            rules = replace(rules, counters=counters)
            if rules.marked_die and rules.marked_die.raises == new.key:
                rules = replace(rules, marked_die=replace(rules.marked_die, raises=key))
    return rules


def named_ladder(rules: Rules) -> tuple[Difficulty, ...]:
    """Even where every task is opposed. Only the names that a reading gives are translated."""
    return rules.difficulties or tuple(Difficulty(_(name), n) for name, n in rules.reader.ladder)


def other_campaigns(campaign: Campaign, viewer: Viewer) -> list[Campaign]:
    """Their owner's alone: a co-GM was let into this one."""
    if not viewer.owns_campaign:
        return []
    return list(Campaign.objects.filter(gm=campaign.gm_id).exclude(pk=campaign.pk))


def tables_for_a_d6(campaign: Campaign) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The name of each, and its words for each face."""
    short = campaign.tables.alias(size=Length("rows")).filter(gone=False, size__lte=_LONGEST_TABLE)
    for table in short:
        try:
            if totals(read_dice(table.dice, read_rows(table.rows))) == list(FACES):
                yield table.name, read_faces(table.rows)
        except Refusal:
            continue
