import csv
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from formats.careers import reading
from formats.plain_text import tidy
from formats.random_tables.reading import open_table, read_table, summary
from formats.random_tables.rows import read_rows, write_rows
from formats.random_tables.writing import table_as_csv
from rulebook.random_tables import TableRow
from rulebook.refusal import Refusal
from tests.formats.spreadsheets import rewritten, xlsx

CLEAN = [(1, 2, "Rats, många"), (3, 3, "2 Bats (1)"), (4, 6, "Fog")]
CSV = 'd6,Result\n1-2,"Rats, många"\n3,2 Bats (1)\n4-6,Fog\n'
CELLS = [["d6", "Result"], ["1-2", "Rats, många"], [3.0, "2 Bats (1)"], ["4-6", "Fog"]]


def read(file):
    """The page edits other text than the file's, which must say the same."""
    data = file.encode() if isinstance(file, str) else file
    found = summary(data)
    rows = [tuple(row.values()) for row in found["rows"]]
    edited = read_table(open_table(data)[0])
    assert (edited.dice, edited.rows) == (found["dice"], [TableRow(*row) for row in rows])
    assert read_rows(write_rows(edited.rows)) == edited.rows
    return found["dice"], rows, " ".join(map(str, found["warnings"]))


@pytest.mark.parametrize(
    "file",
    [
        CSV,
        CSV.encode("utf-16"),
        CSV.encode("utf-8-sig"),
        CSV.replace("\n", "\r\n").encode("cp1252"),
        CSV.partition("\n")[2],
        xlsx(CELLS),
        xlsx([[], [None, "Lanes"], [], *([None, *row] for row in CELLS)]),
        "sep=;\nROLL;result\n1-2;Rats, många\n3.0;2 Bats (1)\n4 to 6;Fog",
        ";Lanes;;\n;;;\n;W6;;Ergebnis\n;1–2;;Rats, många\n;;;\n;3,0;;2 Bats (1)\n;4 - 6;;Fog",
        'Encounter\tRoll (d6)\n"Rats,\nmånga"\t1-2\n2 Bats (1)\t3\nFog\t4+',
        "Result;Max;Min\nRats, många;2;1\n2 Bats (1);;3\nFog;6;4",
        "1;2;Rats, många\n3;3;2 Bats (1)\n4;6;Fog",
        "Weight;Text\n2;Rats, många\n1;2 Bats (1)\n3;Fog",
        'd6;Result\n="1-2";Rats, många\n3;2 Bats (1)\nd6;Result\n\'4-6;Fog',
        "d6;Result;d6;Result\n1, 2;Rats, många;4-6;Fog\n3;2 Bats (1);;",
        "## Lanes\n\nd6 | What\n:-:|---\n**1-2** | Rats, många\n3 | 2 Bats (1)\n4-6 | Fog",
        "Lanes (d6)\n1-2. Rats, många\n3. 2 Bats (1)\n4-6. Fog",
        "d6 Encounter\n1-2 Rats, många\n3 2 Bats (1)\n4-6 Fog",
    ],
    ids=range(18),
)
def test_a_table_reads_the_same_however_it_was_saved(file):
    assert read(file) == ("d6", CLEAN, "")


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        (
            "Page;d6;Notes;Result\n7;1-2;x;Rats, många\n9;3;;2 Bats (1)\n9;4-6;;Fog",
            "“Page”, “Notes”",
        ),
        (CSV.replace('"', ""), "Row 2 has more cells"),
        (CSV + "From the blue book,", "Row 5 was left out"),
        ("Lanes,\nSaved,2026-03-04\n" + CSV, "Row 2 was left out"),
        ("1-2. Rats,\nmånga\n3. 2 Bats (1)\n4-6. Fog", "Row 2 has no number"),
        (xlsx(CELLS, Notes=[["Read me"], ["first"]]), "and not: Notes"),
        (xlsx([CELLS[0], [date(2026, 2, 1), "Rats, många"], *CELLS[2:]]), "read as 1–2"),
    ],
    ids=range(7),
)
def test_what_is_guessed_or_dropped_is_warned_of(file, warning):
    dice, rows, warnings = read(file)
    assert (dice, rows) == ("d6", CLEAN)
    assert warning in warnings


@pytest.mark.parametrize(
    "dated",
    [
        "2-Jan",
        "01-Feb",
        "Jan-02",
        "01/02/2026",
        "2/1/26",
        "2026-01-02",
        "2026-02-01 00:00:00",
        "01.02.2026",
        "02. Jan",
        "01-févr.",
        "2-ene",
        "1-lut",
        "1月2日",
        "46024",
        "46054",
        "January 2, 2026",
        "1/2",
        "2-Xyz",
    ],
)
def test_a_range_that_became_a_date_is_read_with_a_warning(dated):
    assert read(CSV.replace("1-2", f'"{dated}"')) == (
        "d6",
        CLEAN,
        f"Row 2: the date “{dated}” was read as 1–2.",
    )


@given(st.sets(st.integers(1, 99), min_size=1), st.booleans(), st.sampled_from(["%F", "%d/%m/%Y"]))
def test_any_d100_table_survives_a_spreadsheet(cuts, day_first, form):
    highs = [*sorted(cuts), 100]
    spans = list(zip([1] + [high + 1 for high in highs], highs, strict=False))

    def mangled(low, high):
        if low == high or low > 12:
            return f"{low}-{high % 100:02}" if low < high else f"{low % 100}"
        if high <= 12:
            return date(2026, *((high, low) if day_first else (low, high))).strftime(form)
        if high <= 28 and not day_first:
            return date(2026, low, high).strftime(form)
        return date(1900 + high, low, 1).strftime(form)

    file = "d100,Result\n" + "\n".join(f"{mangled(*span)},x" for span in spans)
    assert [row[:2] for row in read(file)[1]] == spans


@pytest.mark.parametrize(
    ("file", "dice", "rows"),
    [
        ("Drip, drip\nCough, cough", "d2", [(1, 1, "Drip, drip"), (2, 2, "Cough, cough")]),
        ('Result\n"Drip, drip"\n"Hm" I say', "d2", [(1, 1, "Drip, drip"), (2, 2, '"Hm" I say')]),
        ("2d6 rats, 2\nd4 bats, 7", "d2", [(1, 1, "2d6 rats, 2"), (2, 2, "d4 bats, 7")]),
        ('1,"Help!" he cries\n2,Fog', "d2", [(1, 1, '"Help!" he cries'), (2, 2, "Fog")]),
        ("1. Rats\n1. Bats", "d2", [(1, 1, "Rats"), (2, 2, "Bats")]),
        ("Noises:\n- Drip\n- Bell", "d2", [(1, 1, "Drip"), (2, 2, "Bell")]),
        ("2d2\na\nb\nc", "2d2", [(2, 2, "a"), (3, 3, "b"), (4, 4, "c")]),
        ("Lanes\n2-6 Fog\n7-12 Rain", "2d6", [(2, 6, "Fog"), (7, 12, "Rain")]),
        ("d%,Result\n00-49,a\n50-99,b", "d100-1", [(0, 49, "a"), (50, 99, "b")]),
        ("d10,Result\n1-9,a\n0,b", "d10", [(1, 9, "a"), (10, 10, "b")]),
        ("d6,Gold\n1-3,10\n4-6,250", "d6", [(1, 3, "10"), (4, 6, "250")]),
        (
            'Weather;\n;\nd100;Result\n01-60;Rain\n61-00;"Fog; thick"\n',
            "d100",
            [(1, 60, "Rain"), (61, 100, "Fog; thick")],
        ),
        (
            "| 2d6 | Encounter |\n|---|---|\n| 2–6 | Imp (2) |\n| 7-12 | Fog |",
            "2d6",
            [(2, 6, "Imp (2)"), (7, 12, "Fog")],
        ),
    ],
)
def test_other_lists(file, dice, rows):
    assert read(file) == (dice, rows, "")


def test_a_d66_is_tens_and_units():
    file = "d66,Result\n" + "\n".join(f"{a}{b},x" for a in "123456" for b in "123456")
    assert read(file)[::2] == ("d6*10+d6", "")


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("d20,Result\n01/02/2013,Rats", r"Row 2: “01/02/2013”.*date.*1–2 / 2–13"),
        (CSV.replace("4-6", "46300"), "Row 4: “46300”.*date"),
        (CSV.replace("3,", "three,"), "Row 3: “three” is not a roll"),
        (CSV.replace("3,", ","), "Row 3 has no roll"),
        (CSV.replace("4-6", "6-4"), "Row 4: “6-4” must count upwards"),
        (CSV.replace('många"', "många"), "Row 2 opens a quotation mark"),
        (CSV.replace("Fog", "g" * 1001), "Row 4 is too long"),
        ("x\n" * 5001, "at most 5,000 rows"),
        ("d6,Result\n" + "1,x\n" * 5001, "at most 5,000 rows"),
        (" \n", "at least one row"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it as xlsx or CSV"),
        (xlsx(CELLS)[:900], "damaged"),
        (rewritten(xlsx(CELLS), "sheet1", lambda xml: xml + b" " * 2**25), "too large"),
        (
            rewritten(xlsx(CELLS), "sheet1", lambda xml: xml.replace(b'r="4"', b'r="999999999"')),
            "too large",
        ),
    ],
    ids=range(14),
)
def test_what_cannot_be_read_names_the_row_and_the_cause(file, message):
    with pytest.raises(Refusal, match=message):
        read(file)


def test_a_file_that_needs_mending_opens_with_its_rows_where_they_were():
    text, _ = open_table(xlsx([[], *CELLS[:2], ["three", "a|b"], CELLS[3]]))
    with pytest.raises(Refusal, match="Row 4: “three”"):
        read_table(text)
    assert read_table(text.replace("three", "3")).rows[1] == TableRow(3, 3, "a|b")


def test_other_columns_can_be_kept():
    found = read_table("d2,Foe,Number\n1,Rats,2d6\n2,Fog,", every_column=True)
    assert [row.text for row in found.rows] == ["Rats — Number: 2d6", "Fog"]


PIECES = [*"019-–.,;:|\"'\t\n\n =#*+/(", "d6", "00", "Jan", "Result", "To", "46024", "sep=", "é"]
PIECES += ["Name", "Class", "Skills", "Rogue", "Elf", "Dice: ", "Weight", "\n1,", "\n2. ", "²", "٣"]
noise = st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text()
words = noise.map(lambda text: tidy(text.replace("\0", "")).strip("| ")[:80].strip("| "))


@given(
    words.filter(bool),
    st.sampled_from(["d6", "2d6+1", "4d6kh3", "d6*10+d6", "d100"]),
    st.lists(st.tuples(st.integers(1, 99), st.integers(0, 20), words), min_size=1, max_size=6),
)
@example("To", "d6", [(1, 1, "=1+1"), (3, 0, "1-2")])
@example("Lanes", "d6", [(1, 0, ""), (2, 0, ",0")])
@example("Lanes", "d6", [(1, 0, ""), (2, 0, "a"), (3, 0, ""), (4, 0, "b")])
def test_a_table_goes_out_as_csv_and_comes_back_unchanged(name, dice, typed):
    rows = [TableRow(low, low + more, text) for low, more, text in typed]
    lines = list(table_as_csv(name, dice, rows))
    found = read_table(open_table("".join(lines).encode())[0])
    assert (found.dice, found.rows) == (dice, rows)
    assert found.name in (name, "") if "result" in name.lower() else found.name == name
    for roll, text in csv.reader(lines[2:]):
        assert "-" not in roll
        assert not text.startswith(tuple("=+-@"))


@given(noise.map(lambda text: text.encode(errors="replace")) | st.binary())
@example(b",0")
def test_anything_is_read_or_refused(data):
    with suppress(Refusal):
        assert all(career["name"] for career in reading.summary(data)["careers"])
    with suppress(Refusal):
        assert all(low <= high for low, high, _ in read(data)[1])


WORKBOOK = xlsx(CELLS)


@given(
    st.sampled_from(["sheet1", "workbook", "styles"]), st.integers(0, 900), st.binary(max_size=3)
)
def test_a_damaged_workbook_is_read_or_refused(part, at, damage):
    with suppress(Refusal):
        assert read(rewritten(WORKBOOK, part, lambda xml: xml[:at] + damage + xml[at + 1 :]))[1]


@pytest.mark.parametrize(
    "file",
    [
        f"```csv\n{CSV}```\n",
        "1 or 2: Rats, många\n3: 2 Bats (1)\n4,5,6: Fog",
        "1,2: Rats, många\n3: 2 Bats (1)\n4, 5 or 6: Fog",
        "(1-2) Rats, många\n(3) 2 Bats (1)\n(4-6) Fog",
        "1-2 = Rats, många\n3 = 2 Bats (1)\n4-6 = Fog",
        "**1-2** Rats, många\n**3.** 2 Bats (1)\n**4-6**: Fog",
        "- 1-2: Rats, många\n- **3:** 2 Bats (1)\n- 4-6: Fog",
        "Roll d6:\n1-2: Rats, många\n3: 2 Bats (1)\n4+: Fog",
        "d6\nResult\n1-2\nRats, många\n3\n2 Bats (1)\n4-6\nFog",
    ],
    ids=range(9),
)
def test_a_list_reads_the_same_however_its_numbers_are_set_off(file):
    assert read(file) == ("d6", CLEAN, "")


@pytest.mark.parametrize("file", ["1. Rats 2. Bats 3. Fog", "Lanes: 1) Rats; 2) Bats; 3) Fog"])
def test_a_table_may_be_run_into_one_line(file):
    assert read(file) == ("d3", [(1, 1, "Rats"), (2, 2, "Bats"), (3, 3, "Fog")], "")


def test_a_count_after_a_bullet_is_no_roll():
    assert read("- 1-3 rats\n- 4 bats")[1] == [(1, 1, "1-3 rats"), (2, 2, "4 bats")]


@pytest.mark.parametrize(("count", "first", "last"), [(36, 11, 66), (66, 1, 66), (216, 111, 666)])
def test_results_without_numbers_fit_a_d66(count, first, last):
    dice = "d666" if count == 216 else "d66"
    found = summary((f"Dice: {dice}\n" + "Fog\n" * count).encode())
    assert (found["rows"][0]["low"], found["rows"][-1]["low"]) == (first, last)
    assert found["warnings"] == []


def test_a_range_on_a_d66_may_run_over_several_tens():
    assert read("d66,Result\n11-26,Fog\n31-66,Rain")[2] == ""
    assert "never rolls" in read("d66,Result\n11-27,Fog\n31-66,Rain")[2]


def test_pasted_text_that_no_csv_could_hold_is_a_list():
    assert len(read_table('Rats\0, bats\nFog, "thick').rows) == 2


@pytest.mark.parametrize("result", ["+{} sword", "Room {} floods", "- {} goblins"])
def test_numbers_that_count_on_inside_results_are_kept(result):
    results = [result.format(n) for n in (1, 2, 3, 4)]
    rows = read_table("\n".join(results)).rows
    assert [row.text for row in rows] == [text.removeprefix("- ") for text in results]


def test_a_list_cut_short_of_its_title_s_dice_is_warned_of():
    [warning] = read_table("d6 Smells\n1. Tar\n2. Wax\n3. Soot\n4. Mint").warnings
    assert str(warning) == "The title names d6, but the rolls are 1–4."
