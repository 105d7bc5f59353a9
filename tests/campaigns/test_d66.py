import pytest

from campaigns.services.actions import acting
from campaigns.viewers import as_gm
from journal.queries.dice_counts import Roller, count_dice
from rolls.events.free_rolls import DiceRolled
from rulebook.notation import FreeDie


def drawn(person):
    [[throw]] = person.lines()[-1].sides
    return [(die.face, die.sides) for die in throw.dice]


def test_a_d66_is_drawn_and_counted_as_two_d6(game, dice):
    dice("2 5")
    game.player.does("free_roll", dice="d66 vs 26")
    assert game.other.last_line() == "Ada rolled 25 | d66 vs 26: 25 misses 26."
    assert drawn(game.other) == [(2, 6), (5, 6)]
    game.campaign.refresh_from_db()
    assert count_dice(game.campaign, game.gm.viewer)[Roller("Ada")] == {6: {2: 1, 5: 1}}


def test_a_stored_die_of_66_sides_still_shows(game):
    with acting(as_gm(game.campaign)) as act:
        act.log(DiceRolled("d66", None, (FreeDie(66, 9, kept=True),), 9, None))
    assert drawn(game.player) == [(9, 66)]
    assert "d66 comes to 9." in game.player.reads("log")


@pytest.mark.parametrize("typed", ["", "d66"])
@pytest.mark.parametrize(
    ("numbers", "faces", "result"),
    [
        ([a + b for a in "123456" for b in "123456"], [(4, 6), (1, 6)], 41),
        (range(1, 67), [(7, 66)], 7),
    ],
)
def test_every_row_of_a_table_up_to_66_can_come_up(game, dice, typed, numbers, faces, result):
    game.gm.does("make_table", name="Doors", rows="\n".join(f"{n}. Door {n}" for n in numbers))
    assert not game.gm.does("edit_table", "own-1", field="dice", value=typed).get("notice")
    dice(*(str(face) for face, _sides in faces))
    game.gm.does("roll_table", "own-1")
    assert game.player.last_line() == f"Doors | Door {result}"
    assert drawn(game.player) == faces
