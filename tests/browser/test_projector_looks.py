"""The projector at its fullest, and at each moment: nothing is cut off or too small."""

from pathlib import Path

import pytest

from rulebook.presets import PRESETS
from tests.browser.evening import TV, Evening
from tests.browser.looks import add_axe, resize, set_the_scenes, violations
from tests.servers import Server

MEASURE = Path(__file__).with_name("projector_fit.js").read_text()
SETS = [(1280, 720), TV]
CROWDS = [*PRESETS, "crowd-asked"]
MOMENTS = ["duel", "critical", "mishap", "asked", "checks", "real", "fate", "death"]


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("projector") / "data") as server:
        yield server.start(), set_the_scenes(server, "projector_scenes")


@pytest.fixture
def show(browser, scenes):
    server, paths = scenes
    with Evening(browser, server) as evening:
        yield lambda scene: evening.open(f"http://127.0.0.1:{server.port}{paths[scene]}", SETS[0])


@pytest.mark.parametrize("scene", CROWDS)
def test_six_heroes_and_twelve_foes_with_the_longest_names(show, scene):
    tv = show(scene)
    for size in SETS:
        resize(tv, size)
        found = tv.evaluate(MEASURE)
        assert found["cut"] == []
        assert found["type"] * 720 >= 16
        assert found["dice"] * 720 >= 22
    for where, count in [("#party", 6), (".foes", 12), ("#stage", 18)]:
        assert len(set(tv.locator(f"{where} .name").all_inner_texts())) == count


@pytest.mark.parametrize("scene", MOMENTS)
def test_each_moment_fits_with_large_dice_and_is_accessible(show, scene):
    tv = show(scene)
    add_axe(tv)
    tv.reload()
    found = tv.evaluate(MEASURE)
    assert found["cut"] == []
    assert found["dice"] * 720 >= (40 if scene == "real" else 56)
    assert violations(tv) == []
