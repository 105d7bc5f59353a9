from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rulebook.notation import read_notation, roll_notation
from rulebook.refusal import Refusal


def roll(text, *faces):
    left = list(faces)
    rolled = roll_notation(read_notation(text), lambda sides: left.pop(0))
    assert not left
    return rolled


@pytest.mark.parametrize(
    ("text", "faces", "total", "passed"),
    [
        ("3d6", (1, 2, 6), 9, None),
        ("d100", (73,), 73, None),
        ("d%", (100,), 100, None),
        ("d20+3 vs 15", (12,), 15, True),
        ("d20+3 vs 15", (11,), 14, False),
        ("  D20 − 1  VS. 10 ", (10,), 9, False),
        ("2d6+1d4-2", (3, 4, 2), 7, None),
        ("d8-d4", (1, 4), -3, None),
        ("4d6kh3", (1, 5, 3, 6), 14, None),
        ("4d6dl1", (1, 5, 3, 6), 14, None),
        ("2d20kl", (17, 4), 4, None),
        ("3d6dh", (6, 6, 1), 7, None),
        ("3d6 × 10", (1, 2, 3), 60, None),
        ("2W6>=7", (3, 4), 7, True),
    ],
)
def test_reads_and_adds_up(text, faces, total, passed):
    rolled = roll(text, *faces)
    assert (rolled.total, rolled.passed) == (total, passed)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Name some dice"),
        ("7", "Name some dice"),
        ("3d6 goblins", "“goblins” is not"),
        ("3d6 2", "“2” is not"),
        ("d20 vs", "“vs” is not"),
        ("3d6+", "“\\+” is not"),
        ("d1", "2 to 10000 sides"),
        ("d10001", "2 to 10000 sides"),
        ("0d6", "at least one die"),
        ("2d6kh3", "no more than it rolls"),
        ("1001d6", "at most 1000 dice"),
        ("600d6+401d4", "at most 1000 dice"),
        ("99999999999999999999d6", "at most 1000 dice"),
        ("d6+" + "9" * 100, "Numbers in a roll"),
        ("d6" + "+1" * 100, "at most 200 characters"),
    ],
)
def test_refuses_with_the_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_notation(text)


@given(st.integers(1, 1000), st.integers(2, 1000), st.integers(-99, 99))
def test_the_extremes_are_what_arithmetic_says(count, sides, bonus):
    assume(sides not in (66, 666))  # read as digits, and tested on their own
    notation = read_notation(f"{count}d{sides}{bonus:+}")
    assert roll_notation(notation, lambda sides: 1).total == count + bonus
    assert roll_notation(notation, lambda sides: sides).total == count * sides + bonus


@given(st.text("0123456789dkhl%+-x* vs٣²") | st.text())
def test_anything_is_read_or_refused(text):
    with suppress(Refusal):
        notation = read_notation(text)
        assert read_notation(notation.text) == notation
        assert 1 <= len(roll_notation(notation, lambda sides: sides).dice) <= 1000


@pytest.mark.parametrize(
    ("text", "faces", "total", "kept"),
    [
        ("d66", [3, 5], 35, [3, 5]),
        ("1W66", [5, 3], 53, [5, 3]),
        ("d666", [1, 2, 6], 126, [1, 2, 6]),
        ("2d66", [1, 2, 3, 4], 46, [1, 2, 3, 4]),
        ("d66+1", [6, 6], 67, [6, 6]),
        ("2d66kh", [1, 6, 2, 1], 21, [2, 1]),
        ("100-d66*2", [1, 1], 78, [1, 1]),
    ],
)
def test_a_d66_is_a_d6_for_each_digit(text, faces, total, kept):
    left = list(faces)
    rolled = roll_notation(read_notation(text), lambda sides: left.pop(0))
    assert [(die.sides, die.face) for die in rolled.dice] == [(6, face) for face in faces]
    assert (rolled.total, [die.face for die in rolled.dice if die.kept]) == (total, kept)


def test_both_dice_of_a_d66_count_towards_the_most():
    read_notation("500d66")
    with pytest.raises(Refusal, match="1000 dice"):
        read_notation("501d66")
