from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.foes import calls_for, read_foe
from rulebook.cliches import Rated
from rulebook.refusal import Refusal

WORDS = st.from_regex(r"[A-ZÄ][a-zé']{1,8}(,? [A-Z][a-z]{1,8}){0,2}", fullmatch=True)
CLICHES = st.lists(st.builds(Rated, WORDS, st.integers(1, 30)), min_size=1, max_size=5)


@given(WORDS, CLICHES, st.sampled_from([", ", "; ", " ", ",", " and "]))
def test_a_foe_reads_back_as_it_was_written(name, cliches, between):
    written = between.join(map(str, cliches))
    assert read_foe(f"{name}: {written}.") == (name, cliches)
    assert read_foe(written) == (cliches[0].name, cliches)


@given(st.text("ab x×*:;,.()[]03\u200b", max_size=30))
def test_any_line_gives_a_named_foe_or_a_refusal(text):
    assert next(calls_for(text))[0] == 1
    with suppress(Refusal):
        name, cliches = read_foe(text)
        assert name and all(c.name and 1 <= c.rating <= 30 for c in cliches)


@pytest.mark.parametrize(
    ("text", "name", "cliches"),
    [
        ("Grubb: (4)", "Grubb", "Grubb (4)"),
        ("Grubb: 4", "Grubb", "Grubb (4)"),
        ("Grubb: Thug 4, Cook 2", "Grubb", "Thug (4)|Cook (2)"),
        ("Agent 47: Spy [3]", "Agent 47", "Spy [3]"),
        ("Grubb: Giant (2d10), Witch [1d8]", "Grubb", "Giant (2d10)|Witch [1d8]"),
    ],
)
def test_quicker_ways_to_type_one(text, name, cliches):
    read = read_foe(text)
    assert (read[0], "|".join(map(str, read[1]))) == (name, cliches)


def test_a_cliche_without_dice_is_named_rather_than_dropped():
    with pytest.raises(Refusal, match=r"Coward \(3\)"):
        read_foe("Grubb: Thug (4), Coward")


def test_a_count_may_be_a_word_before_a_plural():
    assert list(calls_for("Three Goblins")) == [(1, "Three Goblins"), (3, "Goblins")]
    assert list(calls_for("Two Face")) == [(1, "Two Face")]
