"""A limit has one value, whichever way the thing comes in."""

import pytest

from campaigns.models import MAX_PAGE, RandomTable
from characters.models import Career, Character, Cliche
from formats.careers.reading import LONGEST
from formats.character_sheets import sheet
from formats.random_tables import columns
from formats.random_tables.rows import MAX_TEXT
from rulebook.cliches import MAX_NAME
from tests.campaigns.test_random_table_files import opened


def rows_of(length, letter="a"):
    text = "\n".join(f"{n}. {letter * 900}" for n in range(1, 700))
    return text[:length]


@pytest.mark.parametrize("letter", ["a", "🎲"])
@pytest.mark.parametrize("over", [0, 1])
@pytest.mark.slow
def test_the_longest_table_comes_in_every_way_and_a_longer_one_in_none(game, letter, over):
    gm, rows = game.gm, rows_of(MAX_TEXT + over, letter)
    gm.does("make_table", name="Short", rows="Fog")
    answers = [
        gm.tries("make_table", name="Typed", rows=rows.replace("\n", "\r\n")),
        gm.tries("save_table", text=rows),
        gm.tries("save_table", **opened(gm, "preview_table", rows.encode())),
        gm.tries("edit_table", "own-1", field="rows", was="Fog", value=rows),
    ]
    assert [answer.status_code for answer in answers] == [422 if over else 200] * 4
    assert game.campaign.tables.filter(rows=rows).count() == (0 if over else 4)


def test_an_edit_of_the_longest_table_fits_in_a_request(server):
    gm, rows = server.gm(), rows_of(MAX_TEXT, "🎲")
    edit = {"field": "rows", "was": rows, "value": rows[:-1] + "!"}
    page = gm.do("tables/make/", name="Long", rows=rows).json()["goto"]
    assert gm.do(f"{page}edit/", **edit).json()["saved"] == edit["value"]


@pytest.mark.parametrize(
    ("model", "field", "most"),
    [
        (RandomTable, "name", MAX_NAME),
        (RandomTable, "dice", columns.MAX_DICE_TEXT),
        *((Career, field, most) for field, most in LONGEST.items()),
        *((Character, field, sheet.MAX_TEXT) for field in ("description", "notes", "skills")),
        (Character, "gm_notes", sheet.MAX_GM_NOTES),
        (Cliche, "tools", sheet.MAX_TOOLS),
    ],
)
def test_an_editor_takes_as_much_as_a_reader(model, field, most):
    assert model._meta.get_field(field).max_length == most


def test_a_careers_fullest_list_goes_out_and_comes_back(grim):
    grim.gm.does("make_career", name="Mudlark", calling="rogue")
    grim.gm.does("edit_career", "own-1", field="skills", value="dig," * 249 + "wade")
    download = opened(grim.gm, "preview_careers", grim.gm.get("careers_csv").content)
    grim.gm.does("save_careers", **download)
    assert grim.campaign.careers.get().skills == "dig," * 249 + "wade"


def test_a_stored_text_past_its_limit_can_be_edited_but_not_lengthened(game):
    note = game.campaign.notes.create(title="Saga", text="a" * (MAX_PAGE + 10))
    assert game.gm.edit(note, "text", "b" * (MAX_PAGE + 5)).status_code == 200
    assert game.gm.edit(note, "text", "c" * (MAX_PAGE + 6)).status_code == 422
