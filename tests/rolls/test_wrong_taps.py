"""The ways back from a wrong tap on the keys for real dice."""

from rolls.models import Call
from rolls.queries.dice import question_of


def asked(game):
    side, question = question_of(game.call().roll)
    return side, question.key


def tap(game, person, answer, side=None):
    place, key = asked(game)
    side = place if side is None else side
    return person.tries("answer", game.call().pk, side=side, question=key, answer=answer)


def test_back_asks_the_last_question_again_whatever_order_the_answers_are_stored_in(game, dice):
    dice("5 4 3")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (3)")), how="real")
    for face in (5, 4):
        tap(game, game.player, face)
    call = Call.objects.get()
    call.roll["sides"][0]["answers"] = {"face1": 4, "face0": 5}
    call.save()
    for key in ("face1", "face0", "face0"):
        tap(game, game.player, "back")
        assert asked(game) == (0, key)
    assert tap(game, game.player, "screen").status_code == 422
    tap(game, game.player, 6)
    assert game.player.last_line().startswith("Una won")


def test_a_player_steps_back_after_the_turn_has_passed_but_only_for_their_own_dice(game):
    game.set(foes_real=True)
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (3)")), how="real")
    tap(game, game.player, 2)
    assert asked(game) == (1, "face0")
    assert tap(game, game.player, "back").status_code == 403
    assert tap(game, game.other, "back", side=0).status_code == 403
    tap(game, game.player, "back", side=0)
    assert asked(game) == (0, "face0")


def test_a_tap_that_settled_the_roll_is_taken_back_and_the_foes_dice_stay(game, dice):
    dice("4 2 1")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Imp (3)")), how="real")
    tap(game, game.player, 3)
    assert game.dice_left("Ranger", "Imp") == [3, 3]
    assert "Wrong tap" not in game.other.buttons()
    game.player.taps("Wrong tap")
    tap(game, game.player, 5)
    assert game.dice_left("Ranger", "Imp") == [4, 2]
    assert "5 beats 4" in game.projector.last_line()
    assert "Read again" in game.projector.lines()[-1].notes
    game.gm.taps("Undo")
    assert game.dice_left("Ranger", "Imp") == [3, 3]


def test_it_is_no_way_round_the_servers_dice_the_gms_word_or_a_later_roll(game):
    def refused(seq):
        return "cannot be read again" in game.player.is_refused("reread", seq, game.una)

    game.player.does("roll", **game.choice("Ranger"))
    assert refused(game.last_seq())
    for overruled in (False, True):
        game.player.does("roll", **game.choice("Ranger"), how="real")
        tap(game, game.player, 5)
        seq = game.last_seq()
        if overruled:
            game.gm.does("change", seq, winner=1)
        else:
            game.player.does("roll", **game.choice("Cook"))
        assert refused(game.last_seq() if overruled else seq)
