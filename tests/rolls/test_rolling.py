import re

import pytest

from campaigns import randomness


def marks(line):
    signs = {"decided": "!", "counted": "*", "idle": "-", "": ""}
    return [" ".join(f"{die.face}{signs[die.mark]}" for die in side.dice) for [side] in line.sides]


def test_the_play_screen_opens_with_the_primary_against_the_room(table):
    table.gm.does("enter_room", table.room("Eel Pens"))
    page = table.player.get("play").text
    chosen = dict(re.findall(r'name="(cliche|against)" value="([^"]+)" checked', page))
    room = table.character("Eel Pens")
    assert chosen == {"cliche": str(table.cliche("Ranger").pk), "against": f"foe-{room.pk}"}
    assert "Roll 4 dice" in page


@pytest.mark.parametrize(
    ("difficulty", "words"),
    [
        (5, "Una succeeded | The best die, 5, meets Difficulty 5."),
        (6, "Una failed | The best die, 5, misses Difficulty 6."),
    ],
)
def test_a_check_costs_no_dice(table, dice, difficulty, words):
    dice("2 5 1 3")
    table.player.does("roll", **table.choice("Ranger", difficulty))
    assert table.projector.last_line() == words
    assert marks(table.projector.lines()[-1]) == ["5! 3- 2- 1-"]
    assert table.cliche("Ranger").current == 4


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
def test_an_exchange_takes_the_losers_die(table, dice, ours, theirs, words, marked, left):
    imp = table.add("Imp (3)")
    dice(ours, theirs)
    table.player.does("roll", **table.choice("Cook", imp))
    assert table.projector.last_line() == words
    assert marks(table.projector.lines()[-1]) == marked
    assert (table.cliche("Cook").current, table.cliche("Imp").current) == left


def test_a_stand_off_costs_nobody(table, dice):
    dice("5 3", "3 5")
    table.player.does("roll", **table.choice("Cook", table.add("Imp (2)")))
    assert table.gm.last_line() == "A stand-off | Every die ties, so nobody loses."
    assert (table.cliche("Cook").current, table.cliche("Imp").current) == (2, 2)


def test_a_foe_with_no_dice_is_beaten(table, dice):
    choice = table.choice("Cook", table.add("Imp (1)"))
    dice("5 3", "1")
    table.player.does("roll", **choice)
    assert table.gm.last_line().endswith("Imp is out. | That settles the fight.")
    assert table.player.is_refused("roll", **choice).startswith("They are out.")


def test_an_obstacle_costs_a_die_only_if_the_gm_takes_it(table, dice):
    dice("1 1", "6")
    table.player.does("roll", **table.choice("Cook", table.add("Pit (1)", "obstacle")))
    assert table.player.last_line() == "Pit held | 6 beats 1."
    assert table.cliche("Cook").current == 2
    assert table.player.lines()[-1].buttons == ()
    take = table.gm.buttons()["Take a die"]
    assert [table.gm.send(take).status_code for _ in range(2)] == [200, 422]
    assert "Take a die" not in table.gm.buttons()
    assert table.cliche("Cook").current == 1


def test_the_preview_and_the_roll_hold_the_same_dice(table, dice):
    table.player.does("add_gear", table.una, gear="Net +1")
    choice = table.choice("Ranger", 4, "specialty", "lucky", f"gear-{table.una.gear.get().pk}")
    assert "Roll 8 dice" in table.player.reads("preview", **choice)
    dice("1 1 1 1 2 2 3 4")
    table.player.does("roll", **choice)
    kinds = [die.kind for die in table.gm.lines()[-1].sides[0][0].dice]
    assert kinds == ["lucky", "gear", "specialty", "specialty", *["cliche"] * 4]
    assert table.character("Una").lucky_shots_left == 2


def test_a_sidekick_spends_its_owners_luck_until_it_is_gone(table):
    for _ in range(3):
        table.player.does("roll", **table.choice("Otter", 4, "lucky"))
    assert "no Lucky Shots" in table.player.is_refused("roll", **table.choice("Otter", 4, "lucky"))


def test_players_roll_for_their_own_and_the_gm_for_anyone(table):
    assert "not yours" in table.other.is_refused("roll", **table.choice("Ranger"))
    assert table.gm.lines()[-1].kind != "check"
    table.gm.does("roll", **table.choice("Ranger"))
    assert table.gm.lines()[-1].sides[0][0].who == "Una"


def test_a_free_roll(table, dice):
    dice("12")
    table.other.does("free_roll", dice="d20+3 vs 15")
    assert table.gm.last_line() == "Ben rolled 15 | d20+3 vs 15: 15 meets 15, a success."
    assert "“banana” is not" in table.other.is_refused("free_roll", dice="banana")


def test_faces_come_from_the_operating_system(monkeypatch):
    assert {randomness.face(6) for _ in range(1000)} == {1, 2, 3, 4, 5, 6}
    monkeypatch.setattr("random._urandom", bytes)  # all zeros
    assert {randomness.face(6) for _ in range(50)} == {1}


def test_rolling_starts_a_session_and_the_next_refills_luck_but_not_dice(table):
    table.player.does("roll", **table.choice("Ranger", 4, "lucky"))
    table.player.edit(table.cliche("Cook"), "current", 1)
    for route in ("start_session", "end_session", "end_session", "start_session"):
        table.gm.does(route)
    told = [line.text for line in table.gm.lines() if line.kind.startswith("session")]
    assert told == ["Session 1 begins", "Session 1 ends", "Session 2 begins"]
    assert (table.character("Una").lucky_shots_left, table.cliche("Cook").current) == (3, 1)


def test_the_box_makes_foes_rooms_and_obstacles(table):
    table.add("Docker (3)")
    table.add("2 x Docker (3)")
    assert table.player.last_line() == "The party faces Docker 2, Docker 3 (3)"
    assert table.add("obstacle: Gate (2)").kind == "obstacle"
    table.add("Boat Shed 2", "room")
    assert table.player.last_line() == "The party entered Boat Shed (2)"
    assert table.room("Boat Shed").key == "4"
    assert "like Troll (3)" in table.gm.is_refused("add", text="Troll")
    assert "one at a time" in table.gm.is_refused("add", text="1. Shed (2) 2. Den (3)")
