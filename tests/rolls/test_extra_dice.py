"""A die more or fewer, for one roll."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rolls.events.rolls import Roll
from rulebook.pools import Hand, kinds_in, with_extra


def thrown(game):
    roll = Roll.of(game.campaign.entries.latest("seq"))
    return [len(side.dice) for side in roll.sides]


def notes(game):
    return game.projector.lines()[-1].notes


@given(st.builds(Hand, st.integers(1, 9), st.booleans(), penalty=st.integers(0, 3)), st.data())
def test_any_number_is_added_and_the_last_die_stays(hand, data):
    extra, before = data.draw(st.integers(-30, 30)), len(kinds_in(hand))
    bent = with_extra(hand, extra)
    assert len(kinds_in(bent)) == max(before + extra, 1) == before + bent.extra


@pytest.mark.parametrize(
    ("extra", "dice", "said"),
    [
        (1, 5, "1 extra die"),
        (2, 6, "2 extra dice"),
        (-1, 3, "1 die fewer"),
        (-9, 1, "3 dice fewer"),
    ],
)
def test_the_log_says_what_was_added_or_taken(game, extra, dice, said):
    game.player.does("roll", **game.choice("Ranger"), extra=extra)
    assert thrown(game) == [dice]
    assert notes(game) == (f"Una: {said}",)
    assert game.dice_left("Ranger") == [4]


def test_it_lasts_for_one_round(game, dice):
    choice = game.choice("Ranger", game.add_foe("Ogre (5)"))
    dice("6 1 1 1 1", "1 1 1 1 1 1 1", "6 1 1 1", "1 1 1 1")
    game.gm.does("roll", **choice, extra=1, their_extra=2)
    assert thrown(game) == [5, 7]
    assert notes(game)[1:] == ("Una: 1 extra die", "Ogre: 2 extra dice")
    game.gm.does("next_round", round=1)
    assert thrown(game) == [4, 4]


def test_the_gms_dice_hold_when_a_player_is_asked_and_are_not_given_twice(game):
    choice = game.choice("Ranger", game.add_foe("Lock (3)", "obstacle"))
    game.gm.does("roll", **choice, how="ask", extra=-1, their_extra=1)
    assert "Una: 1 die fewer Lock: 1 extra die" in game.player.reads("play")
    game.player.does("roll", **game.choice("Cook"))
    assert thrown(game) == [1, 4]
    game.gm.does("roll", **choice, how="ask", extra=1)
    game.gm.does("roll_for_the_rest", game.call().pk)
    assert thrown(game) == [5, 3]


def test_asking_the_party_for_a_check_gives_each_of_them_the_die(game):
    game.gm.does("roll", **game.choice("Ranger"), how="ask-all", extra=1, their_extra=3)
    game.other.does("roll", **game.choice("Liar"))
    assert thrown(game) == [3]


def test_what_one_of_a_side_cannot_lose_comes_off_the_next(game):
    game.type_in_box("3 x Rat (2)")
    game.gm.does("roll", **game.choice("Ranger", game.character("Rat 1")), how="ask-all")
    game.gm.does("call_off", game.call().pk)
    game.gm.does("roll", **game.choice("Ranger", "sides"), their_extra=-2)
    assert thrown(game)[1] == 4


def test_a_task_and_a_single_die_are_bent_too(game):
    game.play_by("warhammer")
    game.gm.does("roll", **game.choice("Ranger", 2), their_extra=-5)
    assert (thrown(game), notes(game)) == ([4, 1], ("The task: 1 die fewer",))
    game.play_by("no-pool")
    assert "Roll a d10" in game.player.reads("preview", **game.choice("Ranger"), extra=1)


def test_the_gm_can_keep_it_from_players(game):
    choice = game.choice("Ranger", game.add_foe("Lock (3)", "obstacle"))
    game.player.does("roll", **choice, their_extra=-2)
    assert thrown(game) == [4, 3]
    assert "An extra die" in game.player.get("play").text
    game.set(extra_dice=False)
    assert "An extra die" not in game.player.get("play").text
    assert game.player.is_refused("roll", **choice, extra=1).startswith("Only the GM adds")
    game.gm.does("roll", **choice, extra=1)
    assert thrown(game) == [5, 3]
    assert "30" in game.gm.is_refused("roll", **choice, extra=31)


def test_next_round_and_roll_for_them_take_the_dice_that_the_gm_sees(game, dice):
    choice = game.choice("Ranger", game.add_foe("Ogre (5)"))
    dice("6 1 1 1", "1 1 1 1 1", "6 1 1 1 1", "1 1 1", "6 1 1 1 1 1", "1 1 1")
    game.gm.does("roll", **choice)
    assert "cannot be secret" in game.gm.is_refused("next_round", round=1, secret="on")
    odo = {"cliche": game.cliche("Liar").pk, "extra": 1}
    assert "not in that roll" in game.gm.is_refused("next_round", round=1, **odo)
    game.gm.does("next_round", round=1, cliche=choice["cliche"], extra=1, their_extra=-1)
    assert thrown(game) == [5, 3]
    game.gm.does("roll", **choice, how="ask")
    game.gm.does("roll_for_the_rest", game.call().pk, cliche=choice["cliche"], extra=2)
    assert thrown(game) == [6, 3]
