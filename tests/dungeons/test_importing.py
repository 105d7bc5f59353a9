import json
from contextlib import suppress

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st

from dungeons.maps.importing import summary
from dungeons.queries.dungeons import rooms_in
from dungeons.queries.maps import map_of
from rulebook.refusal import Refusal
from tests.dungeons.exports import donjon, watabou


def read(export, encoding="utf-8"):
    return summary(json.dumps(export).encode(encoding))


def opened(game, export):
    file = SimpleUploadedFile("map.json", json.dumps(export).encode())
    reply = game.gm.does("preview_dungeon", file=file)
    return {"text": reply["text"], "carried": reply["carried"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_watabou_map_keeps_its_keys_and_notes_and_every_room_gets_a_key(encoding):
    found = read(watabou(), encoding)
    notes = {room["key"]: room["notes"].partition("\n")[0] for room in found["rooms"]}
    assert notes == {"1": "Sacks (3) of salt.", "2": "A brine pool.", "3": ""}
    assert (found["title"], found["floor_cells"]) == ("The Salt Cellars", 1 + 9 + 1 + 1 + 4 + 25)
    assert [door["kind"] for door in found["doors"]].count("secret") == 1


def test_a_donjon_map_counts_a_shared_door_once_and_keeps_its_monsters():
    found = read(donjon())
    assert (found["floor_cells"], found["doors"]) == (10, [{"kind": "secret"}])
    assert found["rooms"][0]["notes"].startswith("Damp straw\nMonster: Two rats\nTreasure: a spoon")
    assert found["wandering"][5] == "6. 6 rats, hungry"


def test_a_map_is_saved_with_suggested_cliches_and_the_gms_corrections(game):
    form = opened(game, watabou())
    assert "<svg" in game.gm.does("preview_dungeon", **form)["html"]
    form = game.gm.does("suggest_dungeon", **form)
    assert game.campaign.dungeons.count() == 1
    game.gm.does("save_dungeon", **form | {"text": form["text"].replace("Salt Cel", "Pepper Cel")})
    dungeon = game.campaign.dungeons.get(title="The Pepper Cellars")
    rooms = list(rooms_in(dungeon))
    assert all(room.rating and room.shape for room in rooms)
    drawn = map_of(dungeon, rooms)
    assert (len(drawn.rooms), len(drawn.features.doors), len(drawn.features.water)) == (3, 2, 1)


def test_a_key_is_laid_over_a_dungeon_by_key_and_can_be_undone(game):
    def key():
        return [(room.key, room.name, room.rating) for room in rooms_in(game.dungeon)]

    before = key()
    game.gm.does("save_key", game.dungeon, text="## 03. Oily Pumps (3)\nLoud.\n## 9b. Belfry")
    assert key() == [*before[:2], ("3", "Oily Pumps", 3), ("9b", "Belfry", None)]
    game.gm.does("undo_edit", game.dungeon)
    assert key() == before


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (json.dumps(watabou())[:200], "cut short at line 1"),
        ('{"name": "x"}', "neither a Watabou"),
        ("<svg></svg>", "Export the map as JSON"),
        ('{"rects": [{"x": 0, "y": 0, "w": 3}]}', r"rects\[0\].h is missing"),
        ('{"rects": [{"x": 0, "y": 0, "w": 9999, "h": 9999}]}', "9999 by 9999 cells"),
        ('{"rects": []}', "no rooms"),
        ("{" + " " * 5 * 2**20, "limit of 5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_the_cause(data, reason):
    with pytest.raises(Refusal, match=reason):
        summary(data.encode())


def test_a_map_that_was_damaged_in_the_browser_saves_nothing(game):
    form = opened(game, donjon())
    assert "damaged" in game.gm.is_refused("save_dungeon", **form | {"carried": '{"shapes": 1}'})
    assert game.campaign.dungeons.count() == 1


def places(value):
    keys = value if isinstance(value, dict) else range(len(value) * isinstance(value, list))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


ODD = st.sampled_from([None, [], {}, "", "7", "x\n1. y", -1, 0, 0.5, 70, 10**12, True, [[1]]])


@settings(max_examples=300)
@given(
    st.sampled_from([watabou, donjon]), st.lists(st.tuples(st.integers(0, 999), ODD), max_size=3)
)
def test_any_damage_is_read_or_refused(make, damage):
    export = make()
    for at, odd in damage:
        found = list(places(export))
        holder, key = found[at % len(found)]
        holder[key] = json.loads(json.dumps(odd))
    with suppress(Refusal):
        keys = [room["key"] for room in read(export)["rooms"]]
        assert len(set(keys)) == len(keys) > 0


@pytest.mark.parametrize("wrapped", ["```json\n%s\n```\n", "// exported today\n%s"])
def test_a_map_in_a_code_fence_or_under_a_comment_is_still_a_map(wrapped):
    text = json.dumps(watabou())
    assert summary((wrapped % text).encode())["rooms"] == summary(text.encode())["rooms"]
