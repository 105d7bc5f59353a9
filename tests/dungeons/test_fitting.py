"""Generating a map for a key that is already written."""

from random import Random

import pytest

from dungeons.maps import sight
from dungeons.maps.fitting import MOST_ROOMS, Written, fitted_map
from formats.map_shapes import SIZE, Door, Map, MapRoom, Outline
from rulebook.refusal import Refusal


def fitted(names, seed=1):
    key = [Written(str(number), name, "") for number, name in enumerate(names, 1)]
    shapes, features = fitted_map(Random(seed), key)
    return Map(tuple(MapRoom(n, str(n), shape) for n, shape in enumerate(shapes, 1)), features)


@pytest.mark.parametrize("count", [1, 2, 3, 7, 20, MOST_ROOMS])
def test_every_room_has_its_own_place_and_can_be_walked_to(count):
    plan = fitted(["Room"] * count, seed=count)
    cells = [cell for room in plan.rooms for cell in room.shape.cells()]
    assert len(cells) == len(set(cells))
    assert all(0 <= place < SIZE for cell in cells for place in cell)
    assert set(sight.without_secrets(plan, frozenset()).rooms) == set(range(1, count + 1))


@pytest.mark.parametrize("seed", range(5))
def test_rooms_are_what_their_names_say(seed):
    plan = fitted(["Porch", "Bell Tower", "Secret Study", "Cells", "Flooded Hall", "Attic"], seed)
    _porch, tower, _study, cells, hall, _attic = (room.shape for room in plan.rooms)
    assert (tower.form, cells.box[2:]) == (Outline.ROUND, (3, 3))
    assert min(hall.box[2:]) >= 7
    assert plan.features.water and plan.features.water <= hall.cells()
    assert [kind for _cell, kind in plan.features.doors].count(Door.SECRET) == 1
    assert set(sight.without_secrets(plan, frozenset()).rooms) == {1, 2, 4, 5, 6}


def test_too_many_rooms_are_refused():
    with pytest.raises(Refusal):
        fitted(["Room"] * (MOST_ROOMS + 1))


def test_it_is_one_step_of_the_editors_undo_and_never_replaces_a_map(game):
    def placed():
        return [room.name for room in game.dungeon.rooms.all() if room.shape]

    game.gm.does("generate_map", game.dungeon)
    assert placed() == ["Toll Stair", "Eel Pens", "Pump Room"]
    assert game.gm.is_refused("generate_map", game.dungeon) == "This dungeon already has a map."
    game.gm.does("undo_edit", game.dungeon)
    assert placed() == []
    assert "editing scenes" in game.gm.get("dungeon", game.dungeon).text


def test_more_secret_rooms_than_there_is_wall_for_are_refused():
    with pytest.raises(Refusal, match="too many secret ones"):
        fitted(["Hall", *["Hidden Cache"] * 40])
