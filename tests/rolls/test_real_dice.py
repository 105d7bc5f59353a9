from rolls.queries.verdicts import question_of


def tap(table, person, answer):
    call = table.call()
    side, question = question_of(call.roll)
    return person.tries("answer", call.pk, side=side, question=question.key, answer=answer)


def test_a_tie_asks_for_the_next_die_and_the_log_marks_real_dice(table, dice):
    dice("5 3")
    table.player.does("roll", **table.choice("Ranger", table.add("Imp (2)"), "lucky"), how="real")
    assert "Una, pick up" in table.projector.reads("play")
    assert table.projector.get("play").text.count('"cube lucky"') == 1
    assert tap(table, table.other, 5).status_code == 403
    tap(table, table.player, 5)
    assert "next best die" in table.player.reads("play")
    assert "cannot show that" in tap(table, table.player, 6).json()["message"]
    tap(table, table.player, 4)
    line = table.gm.lines()[-1]
    assert table.gm.last_line() == "Una won | The top dice tie, then 4 beats 3. Imp dropped to (1)."
    assert "Real dice" in line.notes
    assert [die.face for die in line.sides[0][0].dice] == [5, 4, 0, 0, 0]
    assert table.character("Una").lucky_shots_left == 2


def test_both_sides_real_with_the_red_die(table, dice):
    table.set(gore=True, foes_real=True, heroes_real=True)
    table.player.does("roll", **table.choice("Cook", table.add("Imp (2)")))
    tap(table, table.player, 3)
    assert tap(table, table.player, 1).status_code == 403
    for face in (5, 2):
        tap(table, table.gm, face)
    assert table.gm.last_line().startswith(
        "Imp won | 5 beats 3. Una’s Cook dropped to (1). | Gore 2"
    )


def test_the_gm_just_taps_the_winner_and_the_loss(table):
    table.player.does("roll", **table.choice("Cook", table.add("Ogre (5)")), how="real")
    table.gm.does("call_it", table.call().pk, winner=0, loss=2)
    assert table.player.last_line() == "Una won | The GM called it. Ogre dropped to (3)."


def test_an_answer_is_for_one_question(table, dice):
    dice("5 5")
    table.player.does("roll", **table.choice("Ranger", table.add("Imp (2)")), how="real")
    same = {"side": 0, "question": "face0", "answer": 5}
    table.gm.does("answer", table.call().pk, **same)
    assert "just answered" in table.player.is_refused("answer", table.call().pk, **same)
    tap(table, table.player, "again")
    assert question_of(table.call().roll)[1].key == "face0"


def test_dice_in_hand_block_another_roll_and_cost_nothing_if_put_down(table):
    table.player.does("roll", **table.choice("Ranger", 4, "lucky"), how="real")
    assert "Finish that roll" in table.gm.is_refused("roll", **table.choice("Otter", 4, "lucky"))
    table.player.does("call_off", table.call().pk)
    assert table.character("Una").lucky_shots_left == 3


def test_the_screen_can_take_over(table, dice):
    table.player.does("roll", **table.choice("Cook"), how="real")
    dice("4 1")
    tap(table, table.player, "screen")
    assert (table.gm.lines()[-1].text, table.gm.lines()[-1].notes) == ("Una succeeded", ())


def test_a_real_reroll_asks_again_and_keeps_the_other_sides_dice(table, dice):
    table.gm.edit(table.una, "rerolls", 3)
    dice("4 1")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (2)")), how="real")
    tap(table, table.player, 2)
    table.player.taps("Reroll (3 left)")
    tap(table, table.player, 6)
    assert table.dice_left("Cook", "Imp") == [2, 1]
    assert table.character("Una").rerolls_left == 2


def test_the_gm_can_switch_them_off(table):
    table.set(heroes_real=True, real_dice=False)
    assert "eal dice" not in table.player.reads("play")
    assert "switched real dice off" in table.player.is_refused(
        "roll", **table.choice("Cook"), how="real"
    )
    table.player.does("roll", **table.choice("Cook"))
    assert table.gm.lines()[-1].kind == "check"


def test_a_lone_die_that_needed_its_six_is_the_red_one(table, dice):
    table.set(gore=True)
    dice("1 1")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (2)"), "no-fit"), how="real")
    tap(table, table.player, 6)
    assert "| Gore 6: " in table.player.last_line()


def test_dice_that_have_been_read_cannot_be_put_down_or_swapped(table, dice):
    dice("5 5")
    table.player.does("roll", **table.choice("Ranger", table.add("Imp (2)")), how="real")
    tap(table, table.player, 5)
    tap(table, table.player, "again")
    assert table.player.tries("call_off", table.call().pk).status_code == 403
    assert tap(table, table.player, "screen").status_code == 422


def test_the_family_switch_reaches_dice_in_hand(table, dice):
    table.set(gore=True)
    dice("1 1")
    table.player.does("roll", **table.choice("Ranger", table.add("Imp (2)")), how="real")
    table.set(family=True)
    assert "cube gore" not in table.projector.get("play").text
    tap(table, table.player, 5)
    assert table.player.last_line() == "Una won | 5 beats 1. Imp dropped to (1)."


def test_only_the_gm_sees_the_servers_dice_while_real_ones_are_read(table, dice):
    dice("5 3")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (2)")), how="real")
    pages = [person.get("play").text for person in (table.gm, table.player, table.projector)]
    assert ['aria-label="5, 3"' in page for page in pages] == [True, False, False]
