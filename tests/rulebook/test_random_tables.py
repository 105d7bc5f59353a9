from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.random_tables.rows import read_rows
from formats.things import ThingKind, read_rolled_foes, things_in
from rulebook.random_tables import TableRow, draw, flaws, read_dice
from rulebook.refusal import Refusal
from tests.rulebook.throws import showing


def problems(text, dice=""):
    rows = read_rows(text)
    return [str(flaw) for flaw in flaws(rows, read_dice(dice, rows))]


@pytest.mark.parametrize(
    "text",
    [
        "1. Rats\n2.Bats\n3-6. Nothing",
        "1 Rats\r\n2 Bats\r\n\r\n3–6 Nothing\r\n",
        "\ufeff1\tRats\n2\tBats\n3 to 6\tNothing",
        "| 1 | Rats |\n| 2 | Bats |\n| 3 - 6 | Nothing |",
        "- Rats\n- Bats\n3-6: Nothing",
    ],
)
def test_rows_as_people_type_them(text):
    assert read_rows(text) == [
        TableRow(1, 1, "Rats"),
        TableRow(2, 2, "Bats"),
        TableRow(3, 6, "Nothing"),
    ]
    assert problems(text) == []


def test_a_count_is_not_a_number_on_the_table():
    assert read_rows("4 Bog Imps (2)\nFog") == [
        TableRow(1, 1, "4 Bog Imps (2)"),
        TableRow(2, 2, "Fog"),
    ]


def test_the_dice_follow_from_the_rows():
    for text, dice in [("2-6 a\n7-12 b", "2d6"), ("01-60 a\n61-00 b", "d100"), ("a\nb\nc", "d3")]:
        assert read_dice("", read_rows(text)).text == dice


def test_gaps_overlaps_and_rows_out_of_reach_are_pointed_out():
    assert problems("1-2. a\n2-3. b\n6-8. c", "d6") == [
        "A gap: nothing is listed for 4–5.",
        "An overlap at 2: the first row that fits is used.",
        "d6 never rolls 7–8.",
    ]


@given(st.lists(st.integers(1, 9), min_size=2, max_size=12))
def test_ranges_end_to_end_have_no_flaw_and_give_each_row_its_share(widths):
    ends = [sum(widths[: n + 1]) for n in range(len(widths))]
    text = "\n".join(
        f"{end - w + 1}-{end}. row{n}" for n, (end, w) in enumerate(zip(ends, widths, strict=True))
    )
    rows = read_rows(text)
    drawn = [draw(rows, read_dice("", rows), showing(face)).text for face in range(1, ends[-1] + 1)]
    assert [drawn.count(f"row{n}") for n in range(len(widths))] == widths
    assert problems(text) == []


def foes_of(text):
    found = (thing.what for thing in things_in(text, {}) if thing.kind is ThingKind.FOE)
    return [read_rolled_foes(what)[1] for what in found]


@given(st.text("019-.|\t\n a(A)") | st.text())
def test_anything_is_read_or_refused(text):
    assert all(foes.number >= 1 and foes.name for foes in foes_of(text))
    with suppress(Refusal):
        assert all(row.low <= row.high for row in read_rows(text))
        problems(text)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (
            "Under the bridge waits a Thing Made of Drippings (4).",
            ["1 Thing Made of Drippings (4)"],
        ),
        (
            "Out come 3 Thirsty Watchmen (2) and the Beadle (3).",
            ["3 Thirsty Watchmen (2)", "1 Beadle (3)"],
        ),
        ("Two Bandits (2) and three Dogs (1)", ["2 Bandits (2)", "3 Dogs (1)"]),
        ("5 x Docker (3)", ["5 Docker (3)"]),
        ("A Lost Bog Imp (2)", ["1 Lost Bog Imp (2)"]),
        ("Fog, a rusty gate (3)", ["1 rusty gate (3)"]),
        ("Nothing (honestly), or a Titan (99)", []),
    ],
)
def test_foes_are_found_in_a_result(text, found):
    assert [f"{foes.number} {foes.cliches[0]}" for foes in foes_of(text)] == found


@pytest.mark.parametrize("text", ["1-2 a\n4 b\n4-6 c", "1 a\n2 b\n2 c\n4 d"])
def test_a_repeated_number_without_full_stops_is_still_pointed_out(text):
    assert [problem.split()[1].rstrip(":") for problem in problems(text)] == ["gap", "overlap"]


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ("2d6!", "cannot explode"),
        ("6d6cs>=4", "cannot count successes"),
        ("d6 vs d6", "cannot be opposed"),
        ("d6 Weather", "“Weather” is not dice notation"),
    ],
)
def test_dice_that_no_table_could_use_are_refused(dice, reason):
    with pytest.raises(Refusal, match=reason):
        problems("1-6. Rain", dice)
