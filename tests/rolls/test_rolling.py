import re

import pytest

from campaigns import randomness


def marks(line):
    signs = {"decided": "!", "counted": "*", "idle": "-", "": ""}
    return [" ".join(f"{die.face}{signs[die.mark]}" for die in side.dice) for [side] in line.sides]


def test_the_play_screen_opens_with_the_primary_against_the_room(game):
    game.gm.does("enter_room", game.room("Eel Pens"))
    page = game.player.get("play").text
    chosen = dict(re.findall(r'name="(cliche|against)" value="([^"]+)" checked', page))
    room = game.character("Eel Pens")
    assert chosen == {"cliche": str(game.cliche("Ranger").pk), "against": f"foe-{room.pk}"}
    assert "Roll 4 dice" in page


@pytest.mark.parametrize(
    ("difficulty", "words"),
    [
        (5, "Una succeeded | The best die, 5, meets Difficulty 5."),
        (6, "Una failed | The best die, 5, misses Difficulty 6."),
    ],
)
def test_a_check_costs_no_dice(game, dice, difficulty, words):
    dice("2 5 1 3")
    game.player.does("roll", **game.choice("Ranger", difficulty))
    assert game.projector.last_line() == words
    assert marks(game.projector.lines()[-1]) == ["5! 3- 2- 1-"]
    assert game.cliche("Ranger").current == 4


@pytest.mark.parametrize(
    ("ours", "theirs", "words", "marked", "left"),
    [
        ("6 1", "5 5 5", "Una won | 6 beats 5. Imp dropped to (2).", ["6! 1-", "5 5- 5-"], (2, 2)),
        (
            "6 2",
            "6 4 3",
            "Imp won | The top dice tie, then 4 beats 2. Una’s Cook dropped to (1).",
            ["6 2", "6 4! 3-"],
            (1, 3),
        ),
        (
            "4 6",
            "6 4 1",
            "Imp won | 2 pairs tie, and Una has no more to show. Una’s Cook dropped to (1).",
            ["6 4", "6 4 1!"],
            (1, 3),
        ),
    ],
)
def test_an_exchange_takes_the_losers_die(game, dice, ours, theirs, words, marked, left):
    imp = game.add_foe("Imp (3)")
    dice(ours, theirs)
    game.player.does("roll", **game.choice("Cook", imp))
    assert game.projector.last_line() == words
    assert marks(game.projector.lines()[-1]) == marked
    assert (game.cliche("Cook").current, game.cliche("Imp").current) == left


def test_a_stand_off_costs_nobody(game, dice):
    dice("5 3", "3 5")
    game.player.does("roll", **game.choice("Cook", game.add_foe("Imp (2)")))
    assert game.gm.last_line() == "A stand-off | Every die ties, so nobody loses."
    assert (game.cliche("Cook").current, game.cliche("Imp").current) == (2, 2)


def test_a_foe_with_no_dice_is_beaten(game, dice):
    choice = game.choice("Cook", game.add_foe("Imp (1)"))
    dice("5 3", "1")
    game.player.does("roll", **choice)
    assert game.gm.last_line().endswith("Imp is out. | That settles the fight.")
    assert game.player.is_refused("roll", **choice).startswith("They are out.")


def test_an_obstacle_costs_a_die_only_if_the_gm_takes_it(game, dice):
    dice("1 1", "6")
    game.player.does("roll", **game.choice("Cook", game.add_foe("Pit (1)", "obstacle")))
    assert game.player.last_line() == "Pit held | 6 beats 1."
    assert game.cliche("Cook").current == 2
    assert game.player.lines()[-1].buttons == ()
    take = game.gm.buttons()["Take a die"]
    assert [game.gm.send(take).status_code for _ in range(2)] == [200, 422]
    assert "Take a die" not in game.gm.buttons()
    assert game.cliche("Cook").current == 1


def test_the_preview_and_the_roll_hold_the_same_dice(game, dice):
    game.player.does("add_gear", game.una, gear="Net +1")
    choice = game.choice("Ranger", 4, "specialty", "lucky", f"gear-{game.una.gear.get().pk}")
    assert "Roll 8 dice" in game.player.reads("preview", **choice)
    dice("1 1 1 1 2 2 3 4")
    game.player.does("roll", **choice)
    kinds = [die.kind for die in game.gm.lines()[-1].sides[0][0].dice]
    assert kinds == ["lucky", "gear", "specialty", "specialty", *["cliche"] * 4]
    assert game.character("Una").lucky_shots_left == 2


def test_a_sidekick_spends_its_owners_luck_until_it_is_gone(game):
    for _ in range(3):
        game.player.does("roll", **game.choice("Otter", 4, "lucky"))
    assert "no Lucky Shots" in game.player.is_refused("roll", **game.choice("Otter", 4, "lucky"))


def test_players_roll_for_their_own_and_the_gm_for_anyone(game):
    assert "not yours" in game.other.is_refused("roll", **game.choice("Ranger"))
    assert game.gm.lines()[-1].kind != "check"
    game.gm.does("roll", **game.choice("Ranger"))
    assert game.gm.lines()[-1].sides[0][0].who == "Una"


def test_a_free_roll(game, dice):
    dice("12")
    game.other.does("free_roll", dice="d20+3 vs 15")
    assert game.gm.last_line() == "Ben rolled 15 | d20+3 vs 15: 15 meets 15, a success."
    assert "“banana” is not" in game.other.is_refused("free_roll", dice="banana")


def test_faces_come_from_the_operating_system(monkeypatch):
    assert {randomness.face(6) for _ in range(1000)} == {1, 2, 3, 4, 5, 6}
    monkeypatch.setattr("random._urandom", bytes)  # all zeros
    assert {randomness.face(6) for _ in range(50)} == {1}


def test_rolling_starts_a_session_and_the_next_refills_luck_but_not_dice(game):
    game.player.does("roll", **game.choice("Ranger", 4, "lucky"))
    game.player.edit(game.cliche("Cook"), "current", 1)
    for route in ("start_session", "end_session", "end_session", "start_session"):
        game.gm.does(route)
    told = [line.text for line in game.gm.lines() if line.kind.startswith("session")]
    assert told == ["Session 1 begins", "Session 1 ends", "Session 2 begins"]
    assert (game.character("Una").lucky_shots_left, game.cliche("Cook").current) == (3, 1)


def test_the_box_makes_foes_rooms_and_obstacles(game):
    game.type_in_box("Docker (3)")
    game.type_in_box("2 x Docker (3)")
    assert game.player.last_line() == "Two Dockers (3) appear"
    assert game.type_in_box("obstacle: Gate (2)").kind == "obstacle"
    game.type_in_box("Boat Shed 2", "room")
    assert game.player.last_line() == "The party entered Boat Shed (2)"
    assert game.room("Boat Shed").key == "4"
    assert "like Troll (3)" in game.gm.is_refused("add", text="Troll")
    assert "one at a time" in game.gm.is_refused("add", text="1. Shed (2) 2. Den (3)")
