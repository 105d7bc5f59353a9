import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.careers.reading import read_careers
from formats.character_sheets.reading import read_sheets
from formats.character_sheets.sheet import Sheet, SheetCliche
from formats.character_sheets.writing import write_sheet
from formats.random_tables.reading import read_table

ODO = "Odo Prawn\nFerryman (4)\nTall.\n"
FOR_THE_GM = [
    *("GM notes", "GM Note", "gm’s notes", "G.M. notes", "DM notes", "GM-only", "GM only notes"),
    *("Game Master's Notes", "Notes for the GM", "Notes (GM only)", "Secret", "Secret notes", "GM"),
]
LABELS = [(label, "gm_notes") for label in FOR_THE_GM]
LABELS += [(label, "notes") for label in ("Private notes", "PRIVATE NOTE", "Private")]


@pytest.mark.parametrize(("label", "field"), LABELS)
def test_each_spelling_in_each_dress(label, field):
    for dress in [
        *("{}: a spy", "**{}:** a spy", "**{}**: a spy", "- {}: a spy", "[b]{}:[/b] a spy"),
        *("{}:\na spy", "\n## {}\n\na spy", "**{}**\na spy", "{}:\n> a spy", "> {}: a spy"),
    ]:
        [sheet] = read_sheets(ODO + dress.format(label)).sheets
        assert (sheet.description, getattr(sheet, field)) == ("Tall.", "a spy"), dress


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("Odo Prawn: Ferryman (4). Description: Tall. GM notes: a spy", "a spy"),
        ("Odo Prawn\nFerryman (4) - GM notes: a spy\nDescription: Tall.", "a spy"),
        ("Odo Prawn\nFerryman (4)\nTall. (GM notes: a spy)", "a spy"),
        ("Odo Prawn\nGM notes: a spy\nFerryman (4)\nTall.", "a spy"),
        ("Odo Prawn\nGM notes:\nA Spy\nFerryman (4)\nTall.", "A Spy"),
        (ODO + "GM notes - a spy", "a spy"),
        (ODO + "GM notes: a spy\nBaron Ash\nGoal: the crown", "a spy\nBaron Ash\nGoal: the crown"),
        (ODO + "GM notes: a spy.\n\nHe took the ring.", "a spy.\n\nHe took the ring."),
        (ODO + "GM notes:\n- a spy\n- Gear: poison (+1)", "- a spy\n- Gear: poison (+1)"),
        (ODO + "GM notes:\nBaron Ash\nVampire (5)", "Baron Ash\nVampire (5)"),
        (ODO + "GM notes: a spy.\nReally a Vampire (5).", "a spy.\nReally a Vampire (5)."),
        (ODO + "## GM notes\nA spy.\n### Plans\nTo flee.", "A spy.\nPlans\nTo flee."),
    ],
)
@pytest.mark.parametrize("then", ["", "\n\nUna Vole\nSpy (3)\nShort.", "\n\nImp (2)\nShort."])
def test_where_the_notes_begin_and_end(text, notes, then):
    odo, *others = read_sheets(text + then).sheets
    assert odo == Sheet(
        "Odo Prawn", [SheetCliche("Ferryman", 4, 4)], description="Tall.", gm_notes=notes
    )
    assert [(one.description, one.gm_notes) for one in others] == [("Short.", "")] * bool(then)


def test_the_rest_of_the_sheet_may_follow_the_notes_directly():
    text = ODO + "GM notes: a spy\nLucky Shots: 3\nPrivate notes: in debt\nUna Vole\nSpy (3)"
    odo, una = read_sheets(text).sheets
    assert (odo.gm_notes, odo.lucky_shots, odo.notes) == ("a spy", 3, "in debt")
    assert una.name == "Una Vole"


@pytest.mark.parametrize("name", ["Private", "Secret", "Keeper", "Private Pike", "Secret Agent"])
def test_a_name_is_not_a_label(name):
    [sheet] = read_sheets(f"{name}\n{name} (3)").sheets
    assert sheet == Sheet(name, [SheetCliche(name, 3, 3)])


def test_notes_that_are_quoted_into_the_description_are_warned_of():
    reading = read_sheets(ODO + "Description:\n> GM notes: a spy")
    assert "other players can read" in str(reading.warnings[0])


PIECES = ["GM notes:", "Private notes", "Secret:", "Liar (2)", "Gear:", "\n", "\n\n", " ", "a", ">"]


@given(*[st.lists(st.sampled_from(PIECES)).map("".join).map(str.strip)] * 3)
def test_notes_and_description_are_written_and_read_back_apart(description, notes, gm_notes):
    texts = {"description": description, "notes": notes, "gm_notes": gm_notes}
    sheet = Sheet("GM notes", [SheetCliche("Private", 4, 4)], **texts)
    assert read_sheets(write_sheet(sheet)).sheets == [sheet]


def test_a_private_column_of_characters_is_kept_apart():
    text = "Name,Cliché,Hidden,Hook,Home\nOdo,Liar (2),a spy,Vain,The docks"
    [odo] = read_sheets(text).sheets
    assert (odo.gm_notes, odo.hook, odo.description) == ("a spy", "Vain", "Home: The docks")


@pytest.mark.parametrize("every_column", [False, True])
def test_a_tables_private_column_stays_out_of_its_results(every_column):
    text = "d2,GM notes,Sight\n1,a trap,A door\n2,a mimic,A chest"
    found = read_table(text, every_column=every_column)
    assert [row.text for row in found.rows] == ["A door", "A chest"]
    assert "“GM notes”" in str(found.warnings[0])


def test_private_notes_in_a_result_are_warned_of():
    [warning] = read_table("1. Fog\n2. A chest. GM note: a mimic").warnings
    assert str(warning).startswith("Row 2 has private notes")


def test_private_notes_in_a_list_of_careers_are_left_out():
    text = "Mudlark (Rogue)\nGM notes: a front\nThey all serve the cult.\nSkills: wading"
    found = read_careers(text)
    assert found.careers == [{"name": "Mudlark", "skills": "wading", "calling": "rogue"}]
    assert len(found.warnings) == 2


@pytest.mark.parametrize("aside", ["(GM only) a spy", "[GM] a spy", "Hidden: a spy"])
def test_an_aside_that_stays_in_the_description_is_warned_of(aside):
    reading = read_sheets(f"{ODO}Tall and grey. {aside}")
    assert "other players can read" in str(reading.warnings[0])
