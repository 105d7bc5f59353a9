from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.cliches import read_cliche, read_group
from formats.things import things_in
from rulebook.cliches import FUNKY_SIDES, Rated
from rulebook.refusal import Refusal

names = st.lists(st.text("abcÉß漢'", min_size=1, max_size=9), min_size=1, max_size=6).map(" ".join)


@pytest.mark.parametrize(
    "text",
    [
        "Bog Imp (2)",
        "Bog Imp(2)",
        " Bog\u00a0 Imp ( 2 ). ",
        "\ufeffBog Imp (2d6)",
        "Bog Imp 2d6",
        "Bog Imp（２）",
        "Bog Imp 2",
        "Bog Imp - 2",
    ],
)
def test_reads_a_cliche_however_it_is_typed(text):
    assert read_cliche(text) == Rated("Bog Imp", 2)


def test_other_brackets_and_numbers_belong_to_the_name():
    assert read_cliche("Priest (Lapsed, Mostly) (3)") == Rated("Priest (Lapsed, Mostly)", 3)
    assert read_cliche("Agent 7", default=2, bare=False) == Rated("Agent 7", 2)
    assert read_group("4 Horsemen (6)") == (1, Rated("4 Horsemen", 6))
    assert read_group("3 Xylophonists (1)") == (1, Rated("3 Xylophonists", 1))


@pytest.mark.parametrize("text", ["5 x Docker (3)", "5x Docker (3)", "5×Docker 3", "Docker (3)x5"])
def test_reads_a_group(text):
    assert read_group(text) == (5, Rated("Docker", 3))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Bog Imp", r"like Bog Imp \(3\)"),
        ("(3)", "Put a name"),
        ("Imp (0)", "from 1 to 30"),
        ("Imp (-2)", "from 1 to 30"),
        ("Imp (2d7)", "given a d7.*one of d6, d8, d10, d12, d20, d30"),
        ("Imp (2d0)", "given a d0"),
        ("Imp (31)", "from 1 to 30"),
        ("x" * 81 + " (2)", "this has 81"),
        ("21 x Imp (1)", "from 1 to 20"),
    ],
)
def test_refuses_with_the_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_group(text)


@pytest.mark.parametrize(
    ("text", "sides", "double_pump"),
    [("[3]", 6, True), ("(3d10)", 10, False), ("[ 3 D30 ]", 30, True), ("3d8", 8, False)],
)
def test_reads_a_double_pump_and_a_size_of_die(text, sides, double_pump):
    assert read_cliche(f"Witch {text}") == Rated("Witch", 3, sides, double_pump)


@given(
    st.builds(Rated, names, st.integers(1, 30), st.sampled_from(FUNKY_SIDES), st.booleans()),
    st.integers(1, 20),
)
def test_what_is_printed_reads_back(cliche, count):
    assert read_cliche(str(cliche)) == cliche
    assert read_group(f"{count} x {cliche}") == read_group(f"{cliche} x{count}") == (count, cliche)
    is_damage = cliche.rating == 1 and cliche.sides != 6
    [thing] = things_in(f"Here is an Imp {cliche.dice}.", {})
    assert thing.what == (f"1d{cliche.sides}" if is_damage else f"Imp {cliche.dice}")


@given(st.text("abd ()[]x0123-") | st.text())
def test_anything_is_read_or_refused(text):
    with suppress(Refusal):
        count, cliche = read_group(text)
        assert 1 <= count <= 20
        assert cliche.name
        assert 1 <= cliche.rating <= 30
