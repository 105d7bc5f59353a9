"""Reading by the best set, in play."""

from rulebook.readings.base import Mark


def test_the_log_shows_which_set_scored(game, dice):
    game.play_by("darkworm", reading="best-set")
    dice("6 4 4 1", "5 2")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (2)")))
    assert game.gm.last_line() == "Una won | 8 (2 × 4) beats 5. Imp dropped to (1)."
    shown = game.gm.lines()[-1].sides[0][0].dice
    assert [die.face for die in shown if die.mark is Mark.DECIDED] == [4, 4]


def test_real_dice_are_told_as_a_set_and_on_a_tie_die_by_die(game, dice):
    game.play_by("darkworm", reading="best-set")
    dice("6 2")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (2)")), how="real")
    for question, answer, prompt in (
        ("set0", 3, "Which face is best?"),
        ("count0", 2, "How many dice show 3?"),
        ("face0", 5, "What is the best die?"),
    ):
        assert prompt in game.player.reads("play")
        game.player.does("answer", game.call().pk, side=0, question=question, answer=answer)
    assert game.gm.last_line().startswith("Imp won | Both score 6. 6 beats 5.")
    assert [die.face for die in game.gm.lines()[-1].sides[0][0].dice] == [5, 3, 3, 0]
