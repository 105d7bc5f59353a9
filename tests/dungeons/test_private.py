import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formats.room_keys.reading import read_key, read_room

LABELS = [
    *("GM notes:", "Private notes:", "GM:", "DM notes -", "Secret:", "**GM Notes:**", "gm note:"),
    *("**DM’s notes**:", "GM only:", "For the GM:", "_Spoilers:_", "Game Master notes:", "[GM]"),
    *("Notes for the DM:", "Referee:", "Hidden:", "> GM —", "- Secrets:", "G.M.:", "(GM only)"),
    *("Keeper’s notes:", "Personal notes:", "Notes (GM):"),
]
PLACES = [
    "{} butler\n1. Hall (2)",
    "{} The butler (5)\n1. Hall",
    "The Mill\n{} The butler (5)\n1. Hall",
    "The Mill. {} butler\n1. Hall (2)",
    "Hook: Flour is missing. {} butler\n1. Hall (2)",
    "1. Hall (2)\n{} butler",
    "1. Hall (2) {} butler",
    "1. Hall, {} butler (2)",
    "1. {} butler",
    "1.\n{} butler",
    "Hall\n{} butler\nCellar",
    "Hall (2)\n{} The butler (5)\nCellar (3)",
    "## Hall\n## {} butler\n## Cellar",
]
BLOCKS = [
    "{}\nThe butler\n\n1. Hall (2)",
    "The Mill\n\n{}\nThe butler (5)\n\n1. Hall",
    "Hall\n{}\n\nThe butler\n- and the butler's cat\n\nCellar",
    "Hall (2)\n{}\nThe butler (5)",
    "1.\n{}\nThe butler",
]


def check(text):
    key = read_key(text)
    public = [key.title, key.hook, str(key.cliche), *(room.name for room in key.rooms)]
    assert "butler" not in " ".join(public)
    assert "butler" in key.notes + "".join(room.notes for room in key.rooms)
    assert len(key.rooms) == 1 + ("Cellar" in text)


@pytest.mark.parametrize("place", PLACES)
def test_what_follows_a_label_is_for_the_gm(place):
    for label in LABELS:
        if place.startswith(("{}", "Hall")) or label[0] not in ">-":
            check(place.format(label))


@pytest.mark.parametrize("place", BLOCKS)
@pytest.mark.parametrize("label", ["GM notes:", "DM notes", "**Private Notes**", "Secrets:"])
def test_a_label_on_its_own_line_covers_its_paragraph(place, label):
    check(place.format(label))


def test_a_heading_covers_its_section():
    check("# The Mill\n## GM notes\nThe butler\n\nThe butler (5)\n## Hall\n## Cellar")


@pytest.mark.parametrize(
    "line", ["Hall (GM:butler) (2)", "Hall [DM butler] (2)", "Hall GM:butler (2)"]
)
def test_an_aside_leaves_the_name_and_rating(line):
    room = read_room(line)
    assert (room.name, room.rating, "butler" in room.notes) == ("Hall", 2, True)


@pytest.mark.parametrize(
    "name", ["Secret Vault", "The Miller’s Secret", "Lair of the Dungeon Master", "Top-Secret"]
)
def test_ordinary_names_are_left_alone(name):
    key = read_key(f"{name}: A Tale\n1. {name}: dusty")
    assert (key.title, key.rooms[0].name, key.warnings) == (f"{name}: A Tale", name, [])


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*LABELS, "\n", "\n\n", " ", "1.", "## ", "Hall", "Hook: "])))
def test_no_text_is_lost_around_labels(parts):
    key = read_key("".join(parts) + " butler")
    assert "butler" in repr(key)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("1. Hall (2)\nGM notes:\n7. The butler did it", "follows “GM notes:”"),
        ("1. Hall (2)\nWandering monsters\n1-6. Rats (GM: spies)", "rolled openly"),
        ("Hall (2)\nGM notes:\nCellar (3)", "read as a note"),
        (f"Hook: {'x' * 1001}\n1. Hall (2)", "at most 1000"),
    ],
)
def test_what_is_unclear_is_warned_of_with_or_without_a_preview(game, text, warning):
    assert warning in game.gm.does("preview_dungeon", text=text)["warnings"]
    assert warning in game.gm.does("make_dungeon", rooms=text)["notice"]


def test_the_editor_warns_of_a_label_in_what_players_read(game):
    room, text = game.room("Toll Stair"), "A stair.\nGM notes: a pit"
    for row, field in ((room, "told"), (room, "name"), (game.dungeon, "hook")):
        assert "“GM notes:”" in game.gm.edit(row, field, text).json()["notice"]
    assert "notice" not in game.gm.edit(room, "notes", text).json()
