import json

import pytest

from formats.careers.reading import open_careers
from formats.random_tables.reading import open_table, read_table
from highdie.cli.read import preview
from rulebook.random_tables import TableRow
from rulebook.refusal import Refusal

VTT = {"format": 0.3, "resolution": {"pixels_per_grid": 70}, "portals": [], "image": "Imp (2)"}
UNKNOWN = [
    json.dumps(VTT),
    json.dumps(VTT, indent=2),
    f"```json\n{json.dumps(VTT)}\n```",
    f"// saved today\n{json.dumps(VTT)}",
    '["Imp (2)", "Rat (1)"]',
    '[{"name": "Imp (2)"}]',
    '{"results": [{"name": "Imp (2)"}]}',
    "{}",
]
WHAT_IS_READ = "Watabou or donjon map.*Foundry RollTable.*text, Markdown or CSV"


@pytest.mark.parametrize("kind", ["characters", "dungeon", "table", "careers"])
@pytest.mark.parametrize("text", UNKNOWN, ids=range(len(UNKNOWN)))
def test_other_json_is_refused_with_what_is_read(kind, text):
    with pytest.raises(Refusal, match=WHAT_IS_READ):
        preview(kind, text.encode())


@pytest.mark.parametrize("opens", [open_table, open_careers])
def test_nor_does_it_open_as_text_to_mend(opens):
    with pytest.raises(Refusal, match=WHAT_IS_READ):
        opens(json.dumps(VTT).encode())


@pytest.mark.parametrize("first", ["{colour} slime", "[[The Mill]]", '["Help!"] he cries'])
def test_a_bracket_alone_does_not_make_json(first):
    assert read_table(f"{first}\nFog").rows[0].text == first


def roll_table(*results, formula="1d2"):
    return json.dumps({"name": "Chests", "formula": formula, "results": results})


def test_a_roll_table_opens_as_text_in_the_order_of_its_rolls():
    later = {"name": "Rope", "description": "<p>Ten</p><p>yards</p>", "range": [2, 2]}
    text, warnings = open_table(roll_table(later, {"text": "Fog", "range": [1, 1]}).encode())
    assert (text, warnings) == ("# Chests\nDice: 1d2\n\n1. Fog\n2. Rope: Ten yards\n", [])


def test_weights_stand_in_for_ranges_and_an_unknown_formula_is_warned_of():
    results = {"text": "Fog", "weight": 3}, {"text": "Rain", "weight": 1}
    found = read_table(roll_table(*results, formula="1d4 + @luck"))
    assert (found.dice, found.rows) == ("d4", [TableRow(1, 3, "Fog"), TableRow(4, 4, "Rain")])
    assert "“1d4 + @luck” cannot be rolled" in str(found.warnings[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (roll_table({"text": "Fog", "range": [2, 1]}), r"results\[0\].range holds the wrong"),
        (roll_table({"text": ["Fog"], "range": [1, 1]}), r"results\[0\].text holds the wrong"),
        (roll_table({"text": "Fog", "range": [1, 2]})[:-9], "broken or cut short"),
        (roll_table(), "at least one row"),
    ],
    ids=range(4),
)
def test_a_damaged_roll_table_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        open_table(text.encode())
