from rolls.queries.dice import question_of


def tap(game, person, answer):
    call = game.call()
    side, question = question_of(call.roll)
    return person.tries("answer", call.pk, side=side, question=question.key, answer=answer)


def test_a_tie_asks_for_the_next_die_and_the_log_marks_real_dice(game, dice):
    dice("5 3")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (2)"), "lucky"), how="real")
    assert "Una, pick up" in game.projector.reads("play")
    assert game.projector.get("play").text.count('"cube lucky"') == 1
    assert tap(game, game.other, 5).status_code == 403
    tap(game, game.player, 5)
    assert "next best die" in game.player.reads("play")
    assert "cannot show that" in tap(game, game.player, 6).json()["message"]
    tap(game, game.player, 4)
    line = game.gm.lines()[-1]
    assert game.gm.last_line() == "Una won | The top dice tie, then 4 beats 3. Imp dropped to (1)."
    assert "Real dice" in line.notes
    assert [die.face for die in line.sides[0][0].dice] == [5, 4, 0, 0, 0]
    assert game.character("Una").lucky_shots_left == 2


def test_both_sides_real_with_the_red_die(game, dice):
    game.set(gore=True, foes_real=True, heroes_real=True)
    game.player.does("roll", **game.choice("Cook", game.add_foe("Imp (2)")))
    tap(game, game.player, 3)
    assert tap(game, game.player, 1).status_code == 403
    for face in (5, 2):
        tap(game, game.gm, face)
    assert game.gm.last_line().startswith(
        "Imp won | 5 beats 3. Una’s Cook dropped to (1). | Gore 2"
    )


def test_the_gm_just_taps_the_winner_and_the_loss(game):
    game.player.does("roll", **game.choice("Cook", game.add_foe("Ogre (5)")), how="real")
    game.gm.does("call_it", game.call().pk, winner=0, loss=2)
    assert game.player.last_line() == "Una won | The GM called it. Ogre dropped to (3)."


def test_an_answer_is_for_one_question(game, dice):
    dice("5 5")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (2)")), how="real")
    same = {"side": 0, "question": "face0", "answer": 5}
    game.gm.does("answer", game.call().pk, **same)
    assert "just answered" in game.player.is_refused("answer", game.call().pk, **same)
    tap(game, game.player, "again")
    assert question_of(game.call().roll)[1].key == "face0"


def test_dice_in_hand_block_another_roll_and_cost_nothing_if_put_down(game):
    game.player.does("roll", **game.choice("Ranger", 4, "lucky"), how="real")
    assert "Finish that roll" in game.gm.is_refused("roll", **game.choice("Otter", 4, "lucky"))
    game.player.does("call_off", game.call().pk)
    assert game.character("Una").lucky_shots_left == 3


def test_the_screen_can_take_over(game, dice):
    game.player.does("roll", **game.choice("Cook"), how="real")
    dice("4 1")
    tap(game, game.player, "screen")
    assert (game.gm.lines()[-1].text, game.gm.lines()[-1].notes) == ("Una succeeded", ())


def test_a_real_reroll_asks_again_and_keeps_the_other_sides_dice(game, dice):
    game.gm.edit(game.una, "rerolls", 3)
    dice("4 1")
    game.player.does("roll", **game.choice("Cook", game.add_foe("Imp (2)")), how="real")
    tap(game, game.player, 2)
    game.player.taps("Reroll (3 left)")
    tap(game, game.player, 6)
    assert game.dice_left("Cook", "Imp") == [2, 1]
    assert game.character("Una").rerolls_left == 2


def test_the_gm_can_switch_them_off(game):
    game.set(heroes_real=True, real_dice=False)
    assert "eal dice" not in game.player.reads("play")
    assert "switched real dice off" in game.player.is_refused(
        "roll", **game.choice("Cook"), how="real"
    )
    game.player.does("roll", **game.choice("Cook"))
    assert game.gm.lines()[-1].kind == "check"


def test_a_lone_die_that_needed_its_six_is_the_red_one(game, dice):
    game.set(gore=True)
    dice("1 1")
    game.player.does("roll", **game.choice("Cook", game.add_foe("Imp (2)"), "no-fit"), how="real")
    tap(game, game.player, 6)
    assert "| Gore 6: " in game.player.last_line()


def test_dice_that_have_been_read_cannot_be_put_down_or_swapped(game, dice):
    dice("5 5")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (2)")), how="real")
    tap(game, game.player, 5)
    tap(game, game.player, "again")
    assert game.player.tries("call_off", game.call().pk).status_code == 403
    assert tap(game, game.player, "screen").status_code == 422


def test_the_family_switch_reaches_dice_in_hand(game, dice):
    game.set(gore=True)
    dice("1 1")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (2)")), how="real")
    game.set(family=True)
    assert "cube gore" not in game.projector.get("play").text
    tap(game, game.player, 5)
    assert game.player.last_line() == "Una won | 5 beats 1. Imp dropped to (1)."


def test_only_the_gm_sees_the_servers_dice_while_real_ones_are_read(game, dice):
    dice("5 3")
    game.player.does("roll", **game.choice("Cook", game.add_foe("Imp (2)")), how="real")
    pages = [person.get("play").text for person in (game.gm, game.player, game.projector)]
    assert ['aria-label="5, 3"' in page for page in pages] == [True, False, False]
