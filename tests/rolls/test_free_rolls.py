import pytest

from tests.journal.test_recaps import ended


def marks(line):
    return [[die.mark for throw in side for die in throw.dice] for side in line.sides]


def test_exploding_dice_are_shown_as_a_chain(game, dice):
    dice("6 6 2", "3")
    game.other.does("free_roll", dice="2d6!")
    assert game.gm.last_line() == "Ben rolled 17 | 2d6! comes to 17."
    assert "6 explodes into, 6 explodes into, 2, 3" in game.projector.get("play").text


@pytest.mark.parametrize(
    ("faces", "told", "marked"),
    [
        ("4 3", "1 success | 2d6cs>=4 vs 2: 1 misses 2.", ["decided", "idle"]),
        ("4 6", "2 successes | 2d6cs>=4 vs 2: 2 meets 2, a success.", ["decided", "decided"]),
    ],
)
def test_the_dice_that_were_counted_are_ringed(game, dice, faces, told, marked):
    dice(faces)
    game.other.does("free_roll", dice="2d6cs>=4 vs 2")
    assert game.gm.last_line() == f"Ben rolled {told}"
    assert marks(game.gm.lines()[-1]) == [marked]


@pytest.mark.parametrize(
    ("face", "verb", "marked"),
    [
        (6, "wins", [["decided", "decided"], [""]]),
        (7, "ties", [["", ""], [""]]),
        (8, "loses", [["", ""], ["decided"]]),
    ],
)
def test_an_opposed_roll_shows_both_sides_and_who_won(game, dice, face, verb, marked):
    dice("3 4", str(face))
    game.other.does("free_roll", dice="2d6 vs d8")
    assert game.gm.last_line() == f"Ben {verb}, 7 to {face} | 2d6 comes to 7, and d8 to {face}."
    assert marks(game.gm.lines()[-1]) == marked


def test_a_label_stays_text_wherever_the_roll_is_told(game, dice):
    game.gm.does("start_session")
    dice("12")
    game.other.does("free_roll", dice="d20+3 vs 15 Climb <b>the</b> *Wall* %(name)s")
    told = "Ben rolled 15 · Climb <b>the</b> *Wall* %(name)s"
    for person in (game.gm, game.player, game.projector):
        assert told in person.reads("play")
        assert "<b>the</b>" not in person.get("play").text
    assert "Ben rolled 15" in game.player.reads("search", q="climb")
    session = ended(game)
    assert told in game.player.get("session_csv", session).text
    assert r"Climb \<b\>the\</b\> \*Wall\*" in game.player.get("session_markdown", session).text


def test_a_secret_rolls_label_and_rival_wait_for_the_reveal(game, dice):
    dice("5", "2")
    game.gm.does("free_roll", dice="d6 vs d4 Ambush", secret="on")
    assert "Ambush" not in game.player.reads("play") + game.player.reads("search", q="ambus")
    game.gm.taps("Reveal")
    assert game.player.last_line().startswith("GM wins, 5 to 2 · Ambush")


def test_a_long_label_leaves_the_headline_to_the_result(game, dice):
    dice("5")
    label = "Up the wall, along the gutter and in at the window"
    game.other.does("free_roll", dice=f"d6 {label}")
    assert game.gm.last_line() == f"Ben rolled 5 | d6 comes to 5. | {label}"
