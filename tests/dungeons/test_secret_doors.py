"""A map with a secret draws, for players, exactly like its twin that has none."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dungeons.maps import sight
from dungeons.maps.drawing import draw
from dungeons.maps.generator import RoomRole
from dungeons.maps.layout import Layout
from dungeons.maps.secret_doors import secret_doors
from dungeons.maps.sight import Uncovered
from dungeons.maps.themes import generate, themes
from formats.map_shapes import Features, Map, MapRoom
from tests.dungeons.sketches import seen, sketch


def drawn(plan, rooms):
    views = sight.without_secrets(plan), sight.so_far(plan, Uncovered(frozenset(rooms)))
    return [draw(view, "Map") for view in views]


@pytest.mark.parametrize(
    ("secret", "plain"),
    [
        ("11#S22", "11"),
        ("11##D#S22", "11"),
        ("11###22/   #/   #S3", "11###22"),
        ("11###22/   D/   #/   S/   3", "11###22"),
        ("11####/   S/   3", "11####"),
        ("11####/   #/   #S3", "11####"),
        ("11##>/   #/   S/   3", "11##>"),
        ("11#>S33", "11#>"),
        ("11###S3/   #/   S/   4", "11"),
        ("11###S33/11###S33", "11/11"),
        ("11######22/11######22/    ##/    ####S3/    ####S3", "11######22/11######22"),
        ("11####22/11####22/   S/   3", "11####22/11####22"),
        ("11###22/ S   S/ #####", "11###22"),
    ],
)
def test_a_passage_that_only_serves_a_secret_door_is_rock(secret, plain):
    twins = sketch(*secret.split("/")), sketch(*plain.split("/"))
    rooms = {room.id for room in twins[1].rooms}
    assert drawn(twins[0], rooms) == drawn(twins[1], rooms)


@pytest.mark.parametrize(
    ("row", "shown", "visible"),
    [("11##S22", 4, "11##S"), ("11##S22", 2, "11##"), ("11D#D#S22", 3, "11D#D")],
)
def test_it_is_there_once_the_door_or_the_passage_is_revealed(row, shown, visible):
    uncovered = Uncovered(frozenset({1}), frozenset({(shown, 0)}))
    assert seen(sight.so_far(sketch(row), uncovered), row) == [visible]


def test_a_found_door_does_not_tell_whether_the_far_one_is_secret():
    found = Uncovered(frozenset({1}), frozenset({(2, 0)}))
    first, second = (sight.so_far(sketch(row), found) for row in ("11S##S22", "11S##D22"))
    assert draw(first, "Map") == draw(second, "Map")


def twins_of(made, shift):
    """The twin is keyed afresh, and lies elsewhere on the grid, as if dug without the secrets."""
    plan = Map(
        tuple(MapRoom(n, str(n + 1), room.shape) for n, room in enumerate(made.rooms)),
        made.features,
    )
    whole, features = Layout(plan), made.features
    # The generator's corridors never branch, so one with a secret door serves nothing else.
    gone = set().union(*(whole.flood(door, whole.passages) for door in secret_doors(features)))

    def moved(cells):
        return frozenset((x + shift, y + shift) for x, y in cells if (x, y) not in gone)

    def placed(shape):
        x, y, w, h = shape.box
        return replace(shape, box=(x + shift, y + shift, w, h), own_cells=moved(shape.own_cells))

    plain = [room.shape for room in made.rooms if room.role is not RoomRole.SECRET]
    doors = tuple((to, kind) for cell, kind in features.doors for to in moved([cell]))
    layers = map(moved, (features.stairs, features.water, features.columns))
    return plan, Map(
        tuple(MapRoom(n, str(n + 1), placed(shape)) for n, shape in enumerate(plain)),
        Features(moved(features.corridors), doors, *layers),
    )


@pytest.mark.parametrize("count", [6, 10, 18, 30])
@pytest.mark.parametrize("theme", themes())
@settings(max_examples=4)
@given(seed=st.integers(0, 999), shift=st.integers(-9, 9), random=st.randoms())
def test_a_generated_map_draws_like_its_twin(theme, count, seed, shift, random):
    secret, plain = twins_of(generate(theme, count, str(seed), 4), shift)
    rooms = random.sample(range(len(plain.rooms)), random.randint(1, len(plain.rooms)))
    assert drawn(secret, rooms) == drawn(plain, rooms)


def test_the_toyworks_have_no_dead_end_at_room_7():
    secret, plain = twins_of(generate("toyworks", 10, "1", 4), 0)
    assert drawn(secret, {6}) == drawn(plain, {6})


@pytest.mark.parametrize(
    ("row", "printed"),
    [
        ("11S22D33", {1}),
        ("11S22D33>", {2, 3}),
        (">11S22D33>", {1}),
        (">11S22D33*", {2, 3}),
        ("*11S22S33*", {1, 3}),
        (">#S11", set()),
        ("11S22> 33S44", {2, 3}),
    ],
)
def test_the_players_page_starts_from_the_way_in(row, printed):
    assert sight.without_secrets(sketch(row)).rooms == printed
