"""The forms that people type, and other people's maps if SAMPLES names their folder.

A form that is not yet read rightly keeps its right reading under `meant`, and must give a warning.
"""

import json
import os
from pathlib import Path

import pytest

from highdie.cli.read import preview

FORMS = [
    form
    for name in ("texts.json", "kindred_texts.json")
    for form in json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
]


def only(found, expected):
    """As much of `found` as `expected` speaks of."""
    if isinstance(expected, dict) and found:
        return {key: only(found[key], value) for key, value in expected.items()}
    if isinstance(expected, list) and len(found) == len(expected):
        return list(map(only, found, expected))
    return found


@pytest.mark.parametrize("sample", FORMS, ids=lambda sample: sample["form"])
@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_form_is_read_as_it_is_meant(sample, saved_as):
    text = sample["text"] if saved_as == "utf-8" else sample["text"].replace("\n", "\r\n")
    found = json.loads(preview(sample["kind"], text.encode(saved_as)))
    assert only(found, sample["expect"]) == sample["expect"]
    assert found["warnings"] or not sample.get("warns")


def listed_maps():
    folder = Path(os.environ.get("SAMPLES", "no folder"))
    listed = json.loads((folder / "maps.json").read_text()) if folder.is_dir() else []
    return [pytest.param(folder / "maps" / one["file"], one, id=one["file"]) for one in listed]


@pytest.mark.parametrize(("file", "expected"), listed_maps())
def test_each_real_map_gives_its_figures(file, expected):
    found = json.loads(preview("dungeon", file.read_bytes()))
    secret = [door for door in found["doors"] if door["kind"] == "secret"]
    assert (found["title"], len(found["rooms"]), found["floor_cells"], len(secret)) == tuple(
        expected[figure] for figure in ("title", "rooms", "floor_cells", "secret_doors")
    )
