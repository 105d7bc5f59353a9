"""Evens Up in play, which nothing outside the rulebook knows of."""

import pytest

from rulebook.readings.base import Mark


@pytest.fixture
def evens(game):
    game.play_by("evens-up")
    return game


def tell(game, answer, question="total0"):
    return game.player.tries("answer", game.call().pk, side=0, question=question, answer=answer)


def test_a_check_is_previewed_rolled_and_logged(evens, dice):
    preview = evens.player.reads("preview", **evens.choice("Cook", 1))
    assert "75% to win" in preview
    dice("6 4", "3")
    evens.player.does("roll", **evens.choice("Cook", 2))
    assert evens.gm.last_line() == "Una succeeded | The count of evens, 2, meets Difficulty 2."
    shown = [(die.face, die.chained, die.mark) for die in evens.gm.lines()[-1].sides[0][0].dice]
    assert shown == [(6, False, Mark.DECIDED), (4, True, Mark.DECIDED), (3, False, Mark.IDLE)]


def test_the_lower_count_loses_a_die_and_equal_counts_stand_off(evens, dice):
    choice = evens.choice("Cook", evens.add_foe("Imp (3)"))
    assert "23% to win" in evens.player.reads("preview", **choice)
    dice("2 5", "4 3 1")
    evens.player.does("roll", **choice)
    assert evens.gm.last_line() == "A stand-off | Both score 1, so nobody loses."
    dice("2 2", "5 6 5 5")
    evens.player.does("roll", **choice)
    assert evens.gm.last_line() == "Una won | 2 beats 1. Imp dropped to (2)."


def test_real_dice_are_told_as_a_count(evens, dice):
    dice("4 3")
    evens.player.does("roll", **evens.choice("Cook", evens.add_foe("Imp (2)")), how="real")
    assert "How many evens" in evens.player.reads("play")
    tell(evens, 3)
    assert evens.gm.last_line() == "Una won | 3 beats 1. Imp dropped to (1)."


def test_real_dice_can_land_a_killing_blow(evens, dice):
    evens.play_by(killing_blow=True)
    dice("1 3 5 5", "6")
    evens.player.does("roll", **evens.choice("Cook", evens.add_foe("Ogre (4)")), how="real")
    tell(evens, 2)
    assert "What is the best die?" in evens.player.reads("play")
    tell(evens, 6, "face0")
    assert evens.dice_left("Ogre") == [1]


def test_the_rules_page_explains_it(evens):
    page = evens.player.reads("rules")
    assert "Each die that shows 2, 4 or 6 scores one." in page
    assert "Legendary" in page
