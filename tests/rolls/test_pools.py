import pytest


@pytest.mark.parametrize(
    ("extras", "borrow", "count"),
    [
        (["lost-tools"], [], 2),
        (["lost-tools", "poor", "specialty"], [], 4),
        (["lucky"], ["Cook", "Cook"], 7),
        (["no-fit", "lucky", "specialty"], ["Cook"], 2),
    ],
)
def test_the_preview_and_the_roll_agree(table, extras, borrow, count):
    choice = table.choice("Ranger", 4, *extras, borrow=borrow)
    assert f"Roll {count} dice" in table.player.reads("preview", **choice)
    table.player.does("roll", **choice)
    assert len(table.gm.lines()[-1].sides[0][0].dice) == count


def test_a_donor_loses_its_dice_win_or_lose_and_is_not_out_at_zero(table, dice):
    dice("6 1 1 1 1 1", "2 2")
    table.player.does("roll", **table.choice("Ranger", table.add("Imp (2)"), borrow=["Cook"] * 2))
    assert table.dice_left("Ranger", "Cook", "Imp") == [4, 0, 1]
    assert not table.scene().is_out(table.una.pk)


@pytest.mark.parametrize("borrow", [["Cook"] * 3, ["Ranger"], ["Otter"], ["Liar"]])
def test_only_ones_own_other_current_dice_can_be_borrowed(table, borrow):
    assert "your own other" in table.player.is_refused(
        "roll", **table.choice("Ranger", borrow=borrow)
    )


def test_a_hopeless_weapon_rolls_nothing_and_is_charged_nothing(table, dice):
    dice("1")
    table.player.does(
        "roll",
        **table.choice("Ranger", table.add("Castle (1)"), "hopeless", "lucky", borrow=["Cook"]),
    )
    assert (
        table.gm.last_line() == "Castle won | Una had no dice to roll. Una’s Ranger dropped to (3)."
    )
    assert (table.character("Una").lucky_shots_left, table.cliche("Cook").current) == (3, 2)


def test_with_no_fitting_cliche_the_loss_comes_off_the_primary(table, dice):
    dice("5", "1")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (1)"), "no-fit"))
    assert table.gm.last_line() == "Imp won | Una needed a 6. Una’s Ranger dropped to (3)."


def test_no_pool_steps_down_and_warns_of_a_difficulty_out_of_reach(table, dice):
    table.set(ruleset="no-pool")
    choice = table.choice("Ranger", table.add("Ogre (5)"))
    assert "Roll a d8" in table.player.reads("preview", **choice)
    dice("8", "10")
    table.player.does("roll", **choice)
    assert "Roll a d6" in table.player.reads("preview", **choice)
    assert "cannot reach Difficulty 5" in table.player.reads("preview", **table.choice("Cook", 5))


def test_odds_are_shown_unless_the_gm_hides_them(table):
    choice = table.choice("Cook", table.add("Imp (3)"))
    assert "34% to win" in table.player.reads("preview", **choice)
    assert "duel" not in table.player.reads("preview", **choice)
    table.set(shows_odds=False)
    assert "%" not in table.player.reads("preview", **choice)
    assert "Una wins 18% of the time, ignoring" in table.gm.reads("preview", **choice)


def test_pools_too_large_to_work_out_show_no_odds_and_past_the_limit_are_refused(table):
    table.add("6 x Giant (30)")
    for cliche in ("Ranger", "Otter", "Ferryman"):
        table.gm.edit(table.cliche(cliche), "rating", 30)
    table.gm.does("roll", **table.choice("Ranger", table.character("Giant 1")))
    page = table.player.reads("preview", **table.choice("Ranger", "sides"))
    assert ("Roll" in page, "dice" in page, "%" in page) == (True, True, False)
    table.add("Titan (30)")
    assert "the limit is 200" in table.gm.is_refused("roll", **table.choice("Ranger", "sides"))
