"""Other people's adventures, if SAMPLES names the folder they are in."""

import json
import os
from pathlib import Path

import pytest

from highdie.cli.read import preview

FOLDER = Path(os.environ.get("SAMPLES", "no folder"))
LISTED = json.loads((FOLDER / "adventures.json").read_text()) if FOLDER.is_dir() else []


def read(name):
    return json.loads(preview("dungeon", (FOLDER / "adventures" / name).read_bytes()))


@pytest.mark.parametrize("expected", LISTED, ids=lambda one: one["file"])
def test_each_real_adventure_gives_its_rooms_and_foes(expected):
    found = read(expected["file"])
    names = [room["name"].replace("’", "'") for room in found["rooms"]]
    assert set(expected["rooms"]) <= set(names)
    assert len(names) <= len(expected["rooms"]) + 2
    cliches = [one for foe in found["foes"] for one in foe["cliches"]]
    ratings = {one["name"].replace("’", "'"): one["rating"] for one in cliches}
    assert expected["foes"].items() <= ratings.items()


@pytest.mark.skipif(not LISTED, reason="SAMPLES is not set")
def test_a_real_adventure_with_no_spaces_gets_them_back():
    rooms = read("temple.pdf")["rooms"]
    words = " ".join(f"{room['name']} {room['notes']}" for room in rooms).split()
    assert len(rooms) == 20
    assert 4 < sum(map(len, words)) / len(words) < 5
