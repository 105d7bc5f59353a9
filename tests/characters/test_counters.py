import pytest
from django.template.loader import render_to_string

from campaigns.services.actions import acting
from characters.queries.roster import CounterState
from characters.services.counters import add_to_counter, refill_counters
from rulebook.rules import CounterRule
from tests.games import words

AMMO = CounterRule("ammo", "Ammunition", start=4, maximum=6, refill="session")
TAINT = CounterRule("taint", "Corruption")


@pytest.fixture
def game(game):
    game.play_by(counters=(AMMO, TAINT))
    return game


def counts(game):
    return [counter.value for counter in game.scene().roster.find(game.una.pk).counters]


def test_a_counter_stays_within_its_bounds_and_a_sidekick_shares_the_heros(game):
    with acting(game.gm.viewer) as act:
        assert add_to_counter(act, game.una, AMMO, 5) == 6
        assert add_to_counter(act, game.character("Pip"), AMMO, -9) == 0
        assert [(change.before, change.after) for change in act.take_changes()] == [(4, 6), (6, 0)]
    assert counts(game) == [0, 0]


def test_only_the_counters_that_are_due_refill(game):
    with acting(game.gm.viewer) as act:
        add_to_counter(act, game.una, AMMO, -3)
        add_to_counter(act, game.una, TAINT, 2)
        refill_counters(act, "adventure")
    assert counts(game) == [1, 2]
    with acting(game.gm.viewer) as act:
        refill_counters(act, "session")
    assert counts(game) == [4, 2]


@pytest.mark.parametrize(
    ("value", "maximum", "filled", "empty", "text", "label"),
    [
        (2, 5, 2, 3, "Luck", "2 of 5"),
        (3, None, 3, 0, "Luck", "3"),
        (0, None, 0, 0, "Luck 0", "0"),
        (7, 30, 0, 0, "Luck 7 /30", "7 of 30"),
    ],
)
def test_pips_give_way_to_a_number(value, maximum, filled, empty, text, label):
    counters = [CounterState("luck", "Luck", value, maximum, False)]
    drawn = render_to_string("characters/partials.html#counters", {"counters": counters})
    assert (drawn.count('<i class="filled">'), drawn.count("<i>")) == (filled, empty)
    assert words(drawn) == text
    assert f'aria-label="{label}"' in drawn
