"""Rerolls, recovery and advancement."""

import re

import pytest


@pytest.fixture
def lucky(table):
    table.gm.edit(table.una, "rerolls", 3)
    return table


def test_a_reroll_reverses_the_outcome_but_not_the_cost(lucky, dice):
    table = lucky
    table.set(killing_blow=True)
    table.gm.edit(table.cliche("Ranger"), "current", 1)
    dice("1 1 1", "5 4 4")
    table.player.does(
        "roll", **table.choice("Ranger", table.add("Ogre (3)"), "lucky", borrow=["Cook"])
    )
    assert table.scene().is_out(table.una.pk)
    assert "Reroll (3 left)" not in table.other.buttons()
    dice("6 1 1", "4")
    table.player.taps("Reroll (3 left)")
    assert table.dice_left("Ranger", "Cook", "Ogre") == [1, 1, 1]
    assert not table.scene().is_out(table.una.pk)
    una = table.character("Una")
    assert (una.lucky_shots_left, una.rerolls_left) == (2, 2)
    assert [line.amended for line in table.other.lines()[-2:]] == ["rerolled", ""]
    assert "rerolled once" in table.player.is_refused("reroll", table.last_seq(), table.una)


def test_in_a_team_only_ones_own_dice_are_thrown_again(lucky, dice):
    table = lucky
    table.gm.does("roll", **table.choice("Ranger", table.add("Ogre (1)")), how="ask-all")
    dice("1 1 1 1", "2 2 2", "3 3 3 3", "5")
    table.gm.does("roll_for_the_rest", table.call().pk)
    dice("6 1 1")
    table.player.taps("Reroll Pip")
    faces = [[die.face for die in throw.dice] for throw in table.gm.lines()[-1].sides[0]]
    assert faces == [[1, 1, 1, 1], [6, 1, 1], [3, 3, 3, 3]]
    assert table.dice_left("Ranger", "Otter", "Ferryman", "Ogre") == [4, 3, 4, 0]
    assert list(table.player.buttons()) == ["Reroll Una"]


def test_a_reroll_closes_on_rolling_again_or_when_the_outcome_is_built_on(lucky, dice):
    table, ogre = lucky, lucky.add("Ogre (3)")
    dice("1 1", "6 1", "1 1 1", "6 1", "1 1")
    table.player.does("roll", **table.choice("Cook"))
    check = table.last_seq()
    table.player.does("roll", **table.choice("Cook", ogre))
    exchange = table.last_seq()
    assert "until you roll again" in table.player.is_refused("reroll", check, table.una)
    table.other.does("roll", **table.choice("Liar", ogre))
    dice("1 1")
    assert "in the way: “Odo won" in table.player.is_refused("reroll", exchange, table.una)
    assert table.character("Una").rerolls_left == 3


def test_recovery_takes_the_players_words(table):
    ranger = table.cliche("Ranger")
    table.gm.edit(ranger, "current", 1)
    assert "Say what you do" in table.player.is_refused("recover", what=ranger.pk)
    table.player.does("recover", what=ranger.pk, words="I sniff the wind.", one="on")
    assert table.gm.last_line() == "Una recovered: Ranger is back to (2) | I sniff the wind."
    table.player.does("recover", what=ranger.pk, words="I meditate.")
    assert table.dice_left("Ranger") == [4]


def test_in_a_fight_only_the_gm_grants_recovery(table, dice):
    dice("1 1", "6")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (1)")))
    table.gm.edit(table.cliche("Liar"), "current", 0)
    assert "only the GM" in table.player.is_refused(
        "recover", what=table.cliche("Cook").pk, words="Soup."
    )
    table.gm.does("recover", what="party", words="A picnic.")
    assert table.dice_left("Cook", "Liar") == [2, 2]


def proposed(table):
    page = table.gm.get("adventure_dialog").text
    return {int(pk) for pk in re.findall(r'name="cliche" value="(\d+)" checked', page)}


def test_advancement_is_proposed_from_the_log_and_rolled_once(table, dice):
    dice("1 1 1 1", "1 1", "1 1 1", "1")
    for person, *choice in [
        (table.player, "Ranger"),
        (table.other, "Liar"),
        (table.player, "Otter"),
    ]:
        person.does("roll", **table.choice(*choice))
    table.gm.taps("Undo")
    table.other.does("roll", **table.choice("Ferryman", 4, "no-fit"))
    ticked = proposed(table)
    assert ticked == {table.cliche("Ranger").pk, table.cliche("Liar").pk}
    table.gm.edit(table.cliche("Ranger"), "current", 1)
    dice("2 4 1 1", "1 3")
    table.gm.does("end_adventure", adventure=1, cliche=list(ticked))
    assert (
        table.player.last_line()
        == "Adventure 1 ends | Half the dice even, so up go: Una’s Ranger to (5)."
    )
    assert (table.cliche("Ranger").rating, table.dice_left("Ranger", "Liar")) == (5, [2, 2])
    assert "already ended" in table.gm.is_refused("end_adventure", adventure=1, cliche=list(ticked))
    assert proposed(table) == set()


def test_a_leap_is_outside_the_budget(table):
    table.gm.does("leap", table.cliche("Ferryman"))
    assert table.other.last_line() == "Spectacular! Odo’s Ferryman leaps to (5)"
    table.other.does("add_cliche", table.odo, cliche="Poet (4)")
