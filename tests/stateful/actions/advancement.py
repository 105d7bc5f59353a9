"""Dice that are earned when all come up even, and the Clichés that they start."""

from dataclasses import replace
from unittest.mock import patch

from campaigns.models import Campaign
from campaigns.services.actions import acting
from campaigns.services.rules import set_rules
from campaigns.viewers import as_gm
from rolls.services.advancement import end_adventure
from tests.stateful.actions.registry import action
from tests.stateful.turn import send


@action(None, 1)
def end_adventure_all_even(t):
    """Chance alone would seldom earn a die."""
    t.only_if(not t.campaign.paused)
    challenged = [str(cliche.id) for cliche in t.rows.all("cliche") if t.maybe()]

    def end():
        gm = as_gm(Campaign.objects.get(pk=t.campaign.id))
        with acting(gm) as act, patch("campaigns.randomness.face", return_value=2):
            set_rules(act, replace(act.campaign.rules, advancement="all-even"))
            end_adventure(act, act.campaign.adventure, challenged)

    return end


def earned_die(t, **data):
    entry = t.entry(lambda entry: entry.payload.get("way") == "all-even", kind="advancement")
    roll = t.pick(entry.payload["rolls"])
    return send(
        t.speaker(t.rows["character"][roll["character"]]), entry.seq, roll["cliche"], **data
    )


@action("log/{}/new-cliche/{}/set/", 4)
def start_cliche(t):
    return earned_die(t, name=t.word("Poet Juggler Spy Beekeeper"))
