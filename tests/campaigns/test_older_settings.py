"""What 0.1.0 stored as settings, and the fields that changed them."""

from itertools import product

import pytest

from campaigns.repairs import OLD_COLUMNS, house_rules_from
from campaigns.services.older_settings import value_of
from rulebook.house_rules import differences, with_differences

SWITCHES = [column for column in OLD_COLUMNS if column != "budget"]
# What each ruleset played by, whatever its column held.
FIXED = {
    "darkworm": {"advancement": True, "further_cliches": False},
    "no-pool": {"advancement": True, "further_cliches": False},
    "warhammer": {"fate": True, "killing_blow": False},
}


@pytest.mark.parametrize("ruleset", FIXED)
def test_every_mix_of_the_old_columns_plays_as_it_did(ruleset):
    for budget, *switches in product([10, 12], *[[False, True]] * len(SWITCHES)):
        old = dict(zip(SWITCHES, switches, strict=True), budget=budget)
        rules = with_differences(ruleset, stored := house_rules_from(ruleset, old))
        assert {column: value_of(rules, column) for column in old} == old | FIXED[ruleset]
        assert differences(rules) == stored


def test_an_old_field_is_a_change_of_rules_that_can_be_undone(game):
    game.set(killing_blow=True)
    assert game.campaign.rules.killing_blow
    game.gm.taps("Undo")
    assert not game.scene().campaign.rules.killing_blow


def test_an_old_field_refuses_what_it_always_did(game):
    assert game.gm.edit(game.campaign, "budget", 41).status_code == 422
    assert game.gm.edit(game.campaign, "ruleset", "chess").status_code == 422
    assert game.gm.edit(game.campaign, "budget", 12, was=11).json()["theirs"] == "10"
    assert game.campaign.house_rules == {}
