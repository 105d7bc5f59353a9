"""Undo, override and secrets."""

from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.models import Character, Cliche
from rolls.queries.verdicts import question_of


def test_undo_takes_back_everything_and_leaves_other_edits(table, dice):
    table.gm.edit(table.cliche("Ranger"), "current", 1)
    dice("1 1 1", "6")
    table.player.does(
        "roll", **table.choice("Ranger", table.add("Imp (1)"), "lucky", borrow=["Cook"])
    )
    roll = table.last_seq()
    table.player.edit(table.una, "fate_points", 2)
    table.gm.taps("Undo", roll)
    una = table.character("Una")
    assert (table.dice_left("Ranger", "Cook"), una.lucky_shots_left, una.fate_points) == (
        [1, 2],
        3,
        2,
    )
    assert not table.scene().is_out(una.pk)
    assert table.projector.last_line() == "GM undid: Imp won"
    assert "already been undone" in table.gm.is_refused("undo", roll)
    table.gm.taps("Redo")
    assert table.scene().is_out(una.pk)
    assert table.projector.last_line() == "GM restored: Imp won"


def test_undo_names_the_entry_in_the_way_and_offers_the_number(table, dice):
    ogre = table.add("Ogre (4)")
    dice("6 1", "1 1 1 1", "6 1", "1 1 1")
    table.player.does("roll", **table.choice("Cook", ogre))
    first = table.last_seq()
    table.other.does("roll", **table.choice("Liar", ogre))
    assert table.gm.tries("undo", first).json() == {
        "message": "A later entry is in the way: “Odo won: 6 beats 1. Ogre dropped to (2).”",
        "offer": "Undo anyway, and set Dice left to 3 for Ogre",
    }
    assert table.dice_left("Ogre") == [2]
    table.gm.does("undo", first, anyway="on")
    assert table.dice_left("Ogre") == [3]
    assert (
        table.player.last_line() == "GM undid: Una won | Ogre · Dice left: from 2 to 3, set by GM."
    )


def test_undo_cannot_leave_the_party_in_two_rooms(table):
    table.gm.does("enter_room", table.room("Toll Stair"))
    table.gm.does("leave_room", table.room("Toll Stair"))
    left = table.last_seq()
    table.gm.does("enter_room", table.room("Eel Pens"))
    assert "somewhere else" in table.gm.is_refused("undo", left)


def test_players_undo_their_own_sheet_edits_within_the_budget_and_never_a_roll(table):
    table.player.edit(table.cliche("Cook"), "rating", 1)
    lowered = table.last_seq()
    table.player.edit(table.cliche("Otter"), "rating", 4)
    assert table.other.tries("undo", table.last_seq()).status_code == 403
    assert "makes 11 dice" in table.player.is_refused("undo", lowered)
    table.player.taps("Undo")
    table.player.taps("Undo", lowered)
    assert table.dice_left("Cook", "Otter") == [2, 3]
    table.player.does("roll", **table.choice("Cook"))
    assert table.player.tries("undo", table.last_seq()).status_code == 403


def test_the_gm_moves_a_loss_and_the_dice_stay_as_rolled(table, dice):
    dice("2 1", "5 5")
    table.player.does("roll", **table.choice("Cook", table.add("Ogre (2)")))
    rolled = table.gm.lines()[-1].sides
    table.gm.does("change", table.last_seq(), winner=1, loss=2, victim=table.cliche("Liar").pk)
    assert table.player.last_line() == "Ogre won | 5 beats 2. Odo is out."
    assert (table.dice_left("Cook", "Liar"), table.gm.lines()[-1].sides) == ([2, 0], rolled)
    table.gm.does("change", table.last_seq(), winner=0, loss=1)
    assert table.player.last_line() == "Una won | The GM called it. Ogre dropped to (1)."
    assert not table.scene().is_out(table.odo.pk)


def test_the_gm_overrules_a_check(table, dice):
    dice("1 1")
    table.player.does("roll", **table.choice("Cook"))
    table.gm.does("change", table.last_seq(), winner=0)
    assert table.player.last_line() == "Una succeeded | The GM called it, at Difficulty 4."


def test_a_secret_roll_is_revealed_later(table, dice):
    table.gm.does("start_session")
    screen = table.projector.watch("play")
    screen.news()
    dice("5 1")
    table.gm.does("roll", **table.choice("Cook", 5), secret="on")
    assert screen.news() is None
    assert "succeeded" not in table.player.reads("play")
    table.gm.taps("Reveal")
    assert "Una succeeded" in screen.news()["lines"]
    assert [line.text for line in table.player.lines()[-2:]] == [
        "Session 1 begins",
        "Una succeeded",
    ]


def test_a_hidden_foe_is_nameless_and_gives_no_odds_until_shown(table, dice):
    imp = table.add("Imp (3)", hidden="on")
    assert "no longer" in table.player.is_refused("roll", **table.choice("Cook", imp))
    dice("1 1 1", "6 1")
    table.gm.does("roll", **table.choice("Imp", table.odo), how="ask")
    table.other.does("roll", **table.choice("Liar"))
    assert table.player.last_line() == "Odo won | 6 beats 1. Something unseen lost a die."
    preview = table.player.reads("preview", **table.choice("Cook", imp))
    assert ("Something unseen" in preview, "%" in preview) == (True, False)
    table.gm.does("show_foe", imp)
    assert table.player.lines()[-2].why == "6 beats 1. Imp dropped to (2)."
    assert "%" in table.player.reads("preview", **table.choice("Cook", imp))


def state(table):
    scene = table.scene()
    rooms = list(table.dungeon.rooms.values_list("current", "revealed", "cleared"))
    return rooms, scene.cast, scene.fight, scene.campaign.session_id, scene.campaign.adventure


def moves(table):
    """Each takes a few small numbers and tries something, which may well be refused."""
    ours = [table.cliche(name) for name in ("Ranger", "Cook", "Otter", "Ferryman", "Liar")]
    gm = table.gm

    def recent(n):
        return max(table.last_seq() - n % 3, 1)

    def roll(a, b, c, how=""):
        foes = table.scene().cast.opposition
        against = [4, "sides", *foes, *foes][b % (2 + 2 * len(foes))]
        extras = [[], ["lucky"], ["specialty"], ["no-fit"], ["poor"]][c % 5]
        gm.tries(
            "roll",
            **table.choice(ours[a % 5].name, against, *extras, borrow=["Cook"] * (c % 4 == 1)),
            how=how,
        )

    def real_roll(a, b, c):
        roll(a, b, c, how="real")
        while calls := table.scene().calls:
            side, question = question_of(calls[0].roll)
            answer = question.options[-1 - (a + len(question.options)) % 2]
            gm.does("answer", calls[0].pk, side=side, question=question.key, answer=answer)

    return [
        *[roll] * 4,
        *[real_roll] * 2,
        lambda a, b, c: gm.tries("add", text=f"{a % 2 + 1} x Imp ({b % 3 + 1})"),
        lambda a, b, c: gm.tries("enter_room", table.room(["Toll Stair", "Eel Pens"][a % 2])),
        lambda a, b, c: gm.tries("reroll", recent(a), table.una),
        lambda a, b, c: gm.tries(
            "change", recent(a), winner=b % 2, loss=c % 4, victim=ours[c % 5].pk
        ),
        lambda a, b, c: gm.edit(ours[a % 5], ["current", "rating"][b % 2], c % 6),
        lambda a, b, c: gm.edit(table.una, ["lucky_shots", "lucky_shots_left"][b % 2], c % 5),
        lambda a, b, c: gm.tries("recover", what="party", one=["", "on"][a % 2]),
        lambda a, b, c: gm.tries(["end_fight", "end_session", "start_session"][a % 3]),
        lambda a, b, c: gm.tries(["leave_fight", "join_fight", "hamper"][a % 3], table.odo),
        lambda a, b, c: gm.tries(
            "end_adventure", adventure=table.scene().campaign.adventure, cliche=ours[a % 5].pk
        ),
    ]


small = st.integers(0, 59)
scripts = st.lists(st.tuples(small, small, small, small), min_size=6, max_size=18)
played = settings(max_examples=20, suppress_health_check=list(HealthCheck))


def prepare(table, monkeypatch, random):
    monkeypatch.setattr("campaigns.chance.face", lambda sides: random.randint(1, sides))
    table.set(gore=True, killing_blow=True)
    table.gm.edit(table.una, "rerolls", 3)
    table.add("2 x Rat (2)")


def assert_in_bounds():
    assert all(0 <= cliche.current <= cliche.rating <= 30 for cliche in Cliche.objects.all())
    for who in Character.objects.all():
        assert 0 <= who.lucky_shots_left <= who.lucky_shots
        assert 0 <= who.rerolls_left <= who.rerolls


@played
@given(scripts, st.randoms(use_true_random=True))
def test_any_actions_undone_in_reverse_restore_the_state(table, monkeypatch, script, random):
    with transaction.atomic():
        prepare(table, monkeypatch, random)
        before, start, choices = state(table), table.last_seq(), moves(table)
        for move, *numbers in script:
            choices[move % len(choices)](*numbers)
            assert_in_bounds()
        for seq in range(table.last_seq(), start, -1):
            table.gm.does("undo", seq)
        assert state(table) == before
        transaction.set_rollback(True)


@played
@given(scripts, st.randoms(use_true_random=True))
def test_dice_and_luck_keep_their_bounds_under_undo_in_any_order(
    table, monkeypatch, script, random
):
    with transaction.atomic():
        prepare(table, monkeypatch, random)
        start, choices = table.last_seq(), moves(table)
        for move, *numbers in script:
            choices[move % len(choices)](*numbers)
            if move % 3 == 0:
                table.gm.tries("undo", random.randint(start, table.last_seq()), anyway="on")
            assert_in_bounds()
        for person in (table.gm, table.player, table.projector):
            assert person.get("play").status_code == 200
        transaction.set_rollback(True)


def test_a_gory_hit_changed_to_no_loss_has_no_gore(table, dice):
    table.set(gore=True)
    dice("6 1", "1 1")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (2)")))
    table.gm.does("change", table.last_seq(), winner=0, loss=0)
    assert table.gm.last_line() == "Una won | 6 beats 1."


def test_a_loss_moved_out_of_a_team_says_who_took_it(table, dice):
    table.gm.does("roll", **table.choice("Ranger", table.add("Imp (2)")), how="ask-all")
    dice("1 " * 11, "6 6")
    table.gm.does("roll_for_the_rest", table.call().pk)
    table.gm.does("change", table.last_seq(), winner=1, loss=1, victim=table.cliche("Imp").pk)
    assert table.gm.last_line().endswith("Imp dropped to (1). The others each lost a die.")


def test_a_knockout_is_not_undone_from_under_its_fate_or_the_fights_end(table, dice):
    imp = table.add("Imp (1)")
    dice("6 1", "1")
    table.player.does("roll", **table.choice("Cook", imp))
    blow = table.last_seq()
    table.player.does("decide_fate", imp, words="Sent home.")
    assert "Ada decided" in table.gm.is_refused("undo", blow)
    table.gm.taps("Undo")
    table.gm.does("end_fight")
    assert "Undo its end first" in table.gm.is_refused("undo", blow)


def test_undo_and_redo_out_of_order_stop_nobody_from_rolling(table, dice):
    imp, rat = table.add("Imp (2)"), table.add("Rat (2)")
    dice("6 1", "1 1", "6 1", "1 1", "6 1", "1")
    table.player.does("roll", **table.choice("Cook", imp))
    table.other.does("roll", **table.choice("Liar", rat))
    last = table.last_seq()
    for seq in (last, last - 1, last + 1):
        table.gm.does("undo", seq)
    fight = table.scene().fight
    table.other.does("roll", **table.choice("Liar", rat), fight=fight.pk, round=fight.round)


def test_a_secret_roll_is_never_asked_for_and_spends_nothing_that_is_in_hand(table):
    assert "cannot be secret" in table.gm.is_refused(
        "roll", **table.choice("Cook"), secret="on", how="ask"
    )
    table.player.does("roll", **table.choice("Cook", 4, "lucky"), how="real")
    assert "another roll" in table.gm.is_refused(
        "roll", **table.choice("Cook", 4, "lucky"), secret="on"
    )


def test_a_secret_exchange_in_a_fight_can_put_someone_out(table, dice):
    imp = table.add("Imp (1)")
    dice("1 1", "6", "1", "6")
    table.player.does("roll", **table.choice("Cook", imp))
    table.gm.does("roll", **table.choice("Cook", imp), secret="on")
    assert not table.scene().is_out(table.una.pk)
    table.gm.taps("Reveal")
    assert table.scene().is_out(table.una.pk)
