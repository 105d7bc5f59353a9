from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from formats.room_keys.reading import read_key
from rulebook.cliches import Rated
from rulebook.refusal import Refusal


def rooms(text):
    return [(room.key, room.name, room.rating, room.notes) for room in read_key(text).rooms]


@pytest.mark.parametrize(
    "text",
    [
        "1. Pump Room (3)\nOil.\n2. Eel Pens (4)",
        "\ufeff1.\u00a0Pump Room (3)\r\n\r\nOil.\r\n2. Eel Pens ( 4 )\r\n",
        "1) Pump Room (3): Oil.\r2) Eel Pens (4).",
        "**1. Pump Room (3)** – Oil.\n---\n**2.** _Eel Pens_ (4)",
        "- 1: Pump Room (3) Oil.\n- 2: Eel Pens (4)",
        "## Room 1 - Pump Room (3)\nOil.\n### Area 2 Eel Pens (4)",
        "1 Pump Room (3)\nOil.\n2 Eel Pens (4)",
        "1.\nPump Room\n(3)\nOil.\n2.\nEel Pens (4)",
        "Key\tRoom\tRating\tNotes\n1\tPump Room\t3\tOil.\n2\tEel Pens\t4\t",
        "| # | Room | Notes |\n|---|---|---|\n| 1 | Pump Room (3) | Oil. |\n| 2 | Eel Pens (4) | |",
        "(1) Pump Room (3) Oil.\n(2) Eel Pens (4)",
    ],
)
def test_a_key_as_people_paste_it_reads_like_a_clean_one(text):
    assert rooms(text) == [("1", "Pump Room", 3, "Oil."), ("2", "Eel Pens", 4, "")]


def test_title_cliche_and_notes_stand_above_the_rooms():
    key = read_key("# The Cistern\nEel-infested Waterworks (5)\nWells run backwards.\n1. Stair")
    assert key.title == "The Cistern"
    assert key.cliche == Rated("Eel-infested Waterworks", 5)
    assert key.notes == "Wells run backwards."


def test_keys_are_strings_and_may_skip():
    assert rooms("9b.Belfry\nBats.\nC: Boat Shed – Smells of tar.\nF4. Crypt") == [
        ("9b", "Belfry", None, "Bats."),
        ("C", "Boat Shed", None, "Smells of tar."),
        ("F4", "Crypt", None, ""),
    ]


def test_keys_can_be_left_out():
    assert rooms("Stair (2)\nA newt.\nPens (4)") == [
        ("", "Stair", 2, "A newt."),
        ("", "Pens", 4, ""),
    ]
    assert rooms("Stair\nPens") == [("", "Stair", None, ""), ("", "Pens", None, "")]


@pytest.mark.parametrize(
    "note",
    [
        "4 Bog Imps (2) fish here.",
        "Six tanks, fed from (area 1).",
        "1.5 fathoms deep.",
        "10:30 is feeding time.",
        "2-3 eels bite.",
    ],
)
@pytest.mark.parametrize("before", ["\n", ": "])
def test_numbers_in_notes_make_no_room_and_no_rating(before, note):
    assert rooms(f"1. Eel Pens{before}{note}") == [("1", "Eel Pens", None, note)]


def test_a_list_under_a_heading_is_part_of_its_notes():
    assert rooms("## 1. Vault\n1. Gold\n2. Socks") == [("1", "Vault", None, "1. Gold\n2. Socks")]


def test_a_secret_in_the_second_sentence_stays_out_of_the_name():
    assert rooms("1. Guard room. The key is under the mat.") == [
        ("1", "Guard room", None, "The key is under the mat.")
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1. Pit (31)", "“Pit” is rated 31"),
        ("Cell (1)\n" * 301, "at most 300 rooms"),
        ("é" * 102_401, "limit of 200 KB"),
        ("1. Pit\n" + "deep " * 2001, "under “Pit” run past"),
    ],
    ids=["rating", "rooms", "size", "notes"],
)
def test_refuses_with_the_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_key(text)


pieces = st.sampled_from(["1.", "2b)", "# ", "- ", "(3)", ":", " – ", "\n", "\n", "\t", "**", None])


@given(st.lists(pieces, max_size=40))
@example(["# ", "\t", None])
def test_no_word_is_dropped(parts):
    words = {place: f"word{chr(0x430 + place)}" for place, part in enumerate(parts) if not part}
    with suppress(Refusal):
        key = read_key(" ".join(words.get(place, part) for place, part in enumerate(parts)))
        assert [word for word in words.values() if word not in repr(key)] == []


@given(st.text())
def test_anything_is_read_or_refused(text):
    with suppress(Refusal):
        assert all(len(room.name) <= 80 and len(room.key) <= 8 for room in read_key(text).rooms)


@pytest.mark.parametrize("aside", [", the lever opens it", " (the lever opens it)"])
def test_an_aside_after_an_unrated_name_is_a_note(aside):
    assert rooms(f"1. Crypt{aside}") == [("1", "Crypt", None, aside.lstrip(", "))]


@pytest.mark.parametrize("indent", ["", "    "])
def test_a_numbered_list_in_the_notes_makes_no_rooms(indent):
    assert rooms(f"1. Vault (2)\n{indent}1. gold\n{indent}2. socks\n2. Hall (3)") == [
        ("1", "Vault", 2, "1. gold\n2. socks"),
        ("2", "Hall", 3, ""),
    ]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("I. Gate\nII. Hall\nIV. Crypt", "I II IV"),
        ("A1 Gate\nA2 Hall\nB1 Crypt", "A1 A2 B1"),
        ("1. Gate\n2-4. Cells\n5 & 6. Stores\n7. Crypt", "1 2 3 4 5 6 7"),
        ("1. Gate\n2. Hall\n3. Well\n1-3: rats\n4-6: nothing", "1 2 3"),
        ("1. Gate (2)\n2. Hall (3)\n\nRumours\n1. Gold\n2. Bats\n3. Kings", "1 2"),
    ],
)
def test_which_lines_are_rooms(text, keys):
    assert [room[0] for room in rooms(text)] == keys.split()


def test_rooms_that_share_an_entry_each_get_it():
    assert rooms("1. Gate\n2-3. Cells (2)\nStraw.")[1:] == [(k, "Cells", 2, "Straw.") for k in "23"]


def test_a_name_in_capitals_ends_where_the_sentence_begins():
    assert rooms("1. GREAT HALL A troll hides here") == [
        ("1", "GREAT HALL", None, "A troll hides here")
    ]


def test_the_rating_of_counted_foes_is_not_the_rooms():
    assert rooms("1. Gate: held by 2 Imps (2)") == [("1", "Gate", None, "held by 2 Imps (2)")]


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("1. Giant Hall (3d10)", True),
        ("1. Giant Hall [3d10] - very tall", True),
        ("1. Giant Hall\n(3d10)", True),
        ("1. Giant Hall\nCliché: Tall (3d10)", True),
        ("Deep Mine (3d10)\n1. Giant Hall", True),
        ("1. Giant Hall\nFalling rocks (3d10)", False),
        ("1. Giant Hall: rocks fall (3d10) on a 6", False),
    ],
)
def test_a_size_of_die_is_kept_as_text_and_warned_of_where_a_rating_would_be(text, warned):
    key = read_key(text)
    [room] = key.rooms
    assert (room.rating, key.cliche) == (None, None)
    assert "3d10" in key.title + room.name + room.notes
    assert ["have no size" in str(warning) for warning in key.warnings] == [True] * warned
