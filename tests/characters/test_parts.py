"""Each part of a hero's rules, switched on or off apart from the others."""

from unittest.mock import patch

import pytest

from characters.queries.careers import all_careers
from tests.characters.test_builder import rows
from tests.characters.test_text import as_text


def pages(game):
    una = game.una
    return " ".join(
        [
            game.player.get("sheet", una).text.partition('id="sheet"')[2].partition("</main>")[0],
            game.other.get("sheet", una).text.partition('id="sheet"')[2].partition("</main>")[0],
            game.other.reads("print_card", una),
        ]
    )


@pytest.mark.parametrize("heroes", ["budget", "careers"])
@pytest.mark.parametrize(
    ("part", "trace"),
    [
        ("specialties", "Tracking"),
        ("sidekicks", "Otter"),
        ("lucky_shots", "Lucky Shots"),
        ("rerolls", "Rerolls"),
        ("fate", "Fate Points"),
        ("magic", "Ruby"),
    ],
)
def test_a_part_shows_only_while_it_is_on_and_loses_nothing(game, heroes, part, trace):
    game.play_by(heroes=heroes, fate=True, magic=True)
    game.gm.edit(game.una, "school", "ruby")
    game.gm.edit(game.una, "rerolls", 3)
    text = as_text(game.gm, game.una)
    assert trace in pages(game)
    game.play_by(**{part: False})
    assert trace not in pages(game)
    game.play_by(**{part: True})
    assert as_text(game.gm, game.una) == text


@pytest.mark.parametrize(
    ("part", "word"), [("specialties", "Tracking"), ("sidekicks", "Otter"), ("magic", "Ruby")]
)
def test_search_finds_only_what_is_on(game, part, word):
    game.play_by(magic=True)
    game.gm.edit(game.una, "school", "ruby")
    link = game.other.url("sheet", game.una)
    assert link in game.other.get("search", q=word).text
    game.play_by(**{part: False})
    assert link not in game.other.get("search", q=word).text


def test_what_is_off_cannot_be_added_or_changed(game):
    game.play_by("risus")
    for more in (
        {"specialty": "Fog"},
        {"s0-cliche": "Dog"},
        {"lucky_shots": 3},
        {"rerolls": 3},
        {"tale": "Born"},
    ):
        assert "plays without" in game.gm.is_refused("make_hero", name="Cy", **rows("A"), **more)
    assert "without Sidekicks" in game.gm.is_refused("add_sidekick", game.odo, cliche="Dog")
    for row, field, value in [
        (game.odo, "lucky_shots", 3),
        (game.odo, "rerolls", 3),
        (game.odo, "hook", "Vain"),
        (game.cliche("Liar"), "specialty", "Fibs"),
        (game.cliche("Liar"), "double_pump", True),
        (game.cliche("Otter"), "rating", 1),
    ]:
        assert "plays without" in game.gm.edit(row, field, value).json()["message"]
    builder = game.player.reads("builder")
    assert not any(word in builder for word in ("Specialty", "Sidekick", "Luck", "Hook", "pump"))


def test_fate_points_and_a_school_may_be_set_ahead_of_their_rules(game):
    for field, value in [("fate_points", 2), ("school", "ruby")]:
        assert "stays hidden" in game.gm.edit(game.una, field, value).json()["notice"]
        assert getattr(game.una, field) == value


def test_what_is_off_costs_nothing(game):
    game.play_by("risus")
    assert "4 dice are still unspent" in game.player.reads("sheet", game.una)
    game.player.does("add_cliche", game.una, cliche="Poet (4)")
    assert "11 dice" in game.player.is_refused("add_cliche", game.una, cliche="Spy (1)")


def test_an_import_keeps_what_is_off_and_warns_of_each(game):
    game.play_by("risus")
    text = (
        "Mo\nPiper (4) - Specialty: Jigs (6)\nSpy (4)\nSidekick: Rex [Dog (4)]\n"
        "Lucky Shots: 3\nRerolls: 3\nFate Points: 2\n"
    )
    warnings = game.player.does("preview_characters", text=text)["warnings"]
    for part in ("Specialties", "Sidekicks", "Lucky Shots", "Rerolls", "Fate Points"):
        assert f"without {part}," in warnings
    game.player.does("save_characters", text=text)
    assert as_text(game.player, game.character("Mo")) == text


def test_without_magic_a_career_that_casts_asks_for_no_school(game):
    game.play_by("warhammer", magic=False)
    wizard = next(career for career in all_careers(game.campaign) if career.casts)
    for step, choice in [("race", "human"), ("class", wizard.calling), ("career", wizard.key)]:
        game.player.does("take_step", step=step, choice=choice)
    assert "School of magic" not in game.player.reads("builder")
    game.player.does("finish_recruit", name="Ilse")
    game.gm.does("change_career", game.odo, other=wizard.key)
    assert [game.character(name).school for name in ("Ilse", "Odo")] == ["", ""]


def test_a_hero_with_a_career_buys_luck_but_no_further_cliche(game):
    game.play_by("warhammer", lucky_shots=True)
    game.player.does("finish_recruit", name="Ilse")
    game.player.edit(ilse := game.character("Ilse"), "lucky_shots", 3)
    assert ilse.lucky_shots_left == 3
    assert "your only Cliché" in game.player.is_refused("add_cliche", ilse, cliche="Spy (1)")


@pytest.mark.parametrize("how", ["", "real"])
def test_a_sidekick_hidden_in_the_middle_of_a_fight_breaks_no_page(game, how):
    ogre = game.add_foe("Ogre (3)")
    with patch("campaigns.randomness.face", side_effect=[1, 1, 1, 6, 6, 6]):
        game.player.does("roll", **game.choice("Otter", ogre))
    game.player.does("roll", **game.choice("Otter", ogre), **({"how": how} if how else {}))
    game.play_by(sidekicks=False)
    assert "Ogre" in game.projector.reads("play")
    for person in (game.gm, game.player, game.other):
        for route in ("play", "log", "roster", "recover_dialog", "print_party"):
            assert person.get(route).status_code == 200
        assert person.get("sheet", game.character("Pip")).status_code == 404
    for route in ("sides_dialog", "adventure_dialog"):
        assert game.gm.get(route).status_code == 200
