from xml.etree import ElementTree

import pytest

from dungeons.maps import sight
from dungeons.maps.drawing import draw
from dungeons.maps.layout import Layout
from dungeons.maps.sight import Uncovered
from formats.map_shapes import Map, MapRoom, Outline, Shape
from tests.dungeons.sketches import seen, sketch


@pytest.mark.parametrize(
    ("row", "rooms", "more", "visible"),
    [
        ("11##D##22", {1}, {}, "11##D"),
        ("11D##D22", {1}, {}, "11D"),
        ("11D##D22", {1, 2}, {}, "11D##D22"),
        ("11A###22", {1}, {}, "11A###"),
        ("11D##D22", {1}, {"shown": {(3, 0)}}, "11D##D"),
        ("11##D22", {1}, {"veiled": {(2, 0)}}, "11"),
        ("11S##22", {1}, {}, "11"),
        ("11S##22", {1}, {"shown": {(2, 0)}}, "11S"),
        ("11S##S22", {1, 2}, {}, "11    22"),
    ],
)
def test_what_is_uncovered(row, rooms, more, visible):
    uncovered = Uncovered(frozenset(rooms), **{k: frozenset(v) for k, v in more.items()})
    assert seen(sight.so_far(sketch(row), uncovered), row) == [visible]


def test_a_corridor_opens_into_a_room_it_heads_for_but_not_one_it_runs_beside():
    layout = Layout(sketch("11   ", "11###", "####2"))
    assert layout.is_open((2, 1), (1, 1))
    assert not layout.is_open((0, 2), (0, 1))


def test_nothing_hidden_shapes_what_players_are_sent():
    plain = sketch("", "", "", "    111D#", "    111")
    tricky = sketch("", "    33", "    S", "    111L##22", "    111S##44", "          44")
    drawings = {
        draw(sight.so_far(plan, Uncovered(frozenset({1}))), "Map") for plan in (plain, tricky)
    }
    assert len(drawings) == 1


def test_the_players_page_lacks_secret_doors_and_what_only_they_reach():
    rows = ("11D#D22S#33 44", " S   S", " #####")
    assert seen(sight.without_secrets(sketch(*rows)), *rows) == ["11D#D22     44", "", ""]


def test_a_key_stays_text_in_the_svg():
    plan = Map((MapRoom(1, "<b>&", Shape(Outline.ROUND, (3, 3, 4, 2))),), sketch("").features)
    svg = ElementTree.fromstring(draw(sight.everything(plan), '"><script>', caption=("<i>",)))
    assert [text.text for text in svg.findall(".//{*}text")] == ["<b>&", "<i>"]
    assert svg.get("aria-label") == '"><script>'


@pytest.mark.parametrize("cell", [(0, 0), (1, 0), (2, 0), (2, 1)])
def test_a_door_in_a_narrow_corridor_is_one_cell_even_at_a_bend(cell):
    assert Layout(sketch("###", "  #", "  #")).doorway_at(cell) == {cell}
