import json
from fractions import Fraction

import pytest

from formats.rules_files import MAX_BYTES
from highdie import cli
from rulebook.readings import READINGS


def printed(capsys, *arguments):
    cli.main(["odds", "--json", "--rules", *map(str, arguments)])
    return json.loads(capsys.readouterr().out)


def test_the_command_prints_fractions(capsys):
    expected = {"win": "1/4", "draw": "1/6", "lose": "7/12", "fight": "187/1200"}
    assert printed(capsys, "no-pool", 2, 3) == expected
    cli.main(["odds", "1", "1"])
    assert "41.67%" in capsys.readouterr().out


@pytest.mark.parametrize("rating", ["0", "31", "two", "2.5"])
def test_the_command_refuses_a_bad_rating(rating, capsys):
    with pytest.raises(SystemExit):
        cli.main(["odds", rating, "3"])
    assert "from 1 to 30" in capsys.readouterr().err


@pytest.mark.parametrize("reading", [key for key in READINGS if key != "highest-die"])
def test_house_rules_from_a_file_equal_the_table(reading, odds_table, tmp_path, capsys):
    rows, file = [row for row in odds_table["house"] if row["reading"] == reading], tmp_path / "r"
    assert len(rows) >= 5
    for row in rows:
        parts = {"base": "warhammer", "reading": reading, "critical": row["critical"]}
        file.write_text("".join(f"{key} = {json.dumps(one)}\n" for key, one in parts.items()))
        found = printed(capsys, file, row["dice"], row["against"])
        expected = {name: row[name] for name in ("win", "draw", "lose", "fight")}
        assert {k: float(Fraction(v)) for k, v in found.items()} == pytest.approx(
            expected, abs=1e-8
        )


def test_a_presets_name_wins_over_a_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "risus").write_text('base = "no-pool"')
    assert printed(capsys, "risus", 1, 1)["draw"] == "1/6"
    assert printed(capsys, "./risus", 1, 1)["draw"] == "1/2"


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("rissus", None, "The presets are darkworm, no-pool, warhammer, risus"),
        (".", None, "Cannot use ."),
        ("mine.toml", b"", "mine.toml: That holds no rules"),
        ("mine.toml", b'reading = "lowest"', "best-set"),
        ("mine.toml", b"reading = \n", "Line 1"),
        ("mine.toml", b'base = "warhammer"\ndice = "funky"', "cannot go with"),
        pytest.param("mine.toml", b"#" * 2 * MAX_BYTES, "200 KB", id="huge"),
    ],
)
def test_bad_rules_are_refused_in_one_line(name, content, reason, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(SystemExit) as stop:
        printed(capsys, name, 1, 1)
    [line] = stop.value.code.splitlines()
    assert reason in line
    assert capsys.readouterr().out == ""
