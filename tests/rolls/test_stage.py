"""What the projector's stage says before and after a throw, and what it keeps back."""

import re

import pytest

from tests.games import words


def stage(game):
    return re.search(r'<main id="stage">.*</main>', game.projector.get("play").text, re.S)[0]


def heaps(game, which):
    held = re.findall(
        r'"holder[ "].*?>(.*?)</strong>.*?aria-label="(.*?)"', part(game, which), re.S
    )
    return [(words(name), dice) for name, dice in held]


def part(game, which):
    return stage(game).partition(f'id="{which}"')[2]


def moments(game):
    found = re.findall(r'class="moment (\w+)">(.*?)</div>', stage(game))
    return [(emblem, words(title)) for emblem, title in found]


def test_both_heaps_wait_for_the_throw_and_then_for_the_next(game, dice):
    ogre = game.add_foe("Ogre (3)")
    game.gm.does("roll", **game.choice("Ranger", ogre), how="ask")
    assert heaps(game, "asked") == [("Una Ranger", "4 dice"), ("Ogre", "3 dice")]
    dice("6 2 1 1", "5 4 3")
    game.player.does("roll", **game.choice("Ranger", ogre))
    assert heaps(game, "asked") == []
    assert heaps(game, "next") == [("Una Ranger", "4 dice"), ("Ogre", "2 dice")]
    assert re.findall(r'class="side (\w+)', stage(game)) == ["won", "lost"]


def test_only_the_die_just_lost_leaves_its_row(game, dice):
    ogre = game.add_foe("Ogre (3)")
    for theirs in ("5 4 3", "5 4"):
        dice("6 2 1 1", theirs)
        game.player.does("roll", **game.choice("Ranger", ogre))
    row = re.search(r'class="loss">.*?</b>', stage(game))[0]
    assert re.findall(r'class="cube ?(.*?)"', row) == ["", "lost leaving", "lost"]


def test_real_dice_face_a_heap_whose_throw_is_not_told(game, dice):
    dice("5 4 3")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Ogre (3)")), how="real")
    assert heaps(game, "pick-up") == [("Ogre", "3 dice")]
    assert 'class="die' not in stage(game)


def test_a_hidden_foe_has_no_heap_and_no_row(game, dice):
    lurker = game.add_foe("Lurker (3)", hidden=True)
    game.gm.does("roll", **game.choice("Ranger", lurker), how="ask")
    unknown = [("Una Ranger", "4 dice"), ("Something unseen", "Unknown dice")]
    assert heaps(game, "asked") == unknown
    dice("6 2 1 1", "5 4 3")
    game.gm.does("roll_for_the_rest", game.call().pk)
    assert heaps(game, "next") == unknown
    assert "−1" in stage(game) and "leaving" not in stage(game)
    assert "Lurker" not in game.projector.get("play").text


def test_a_hidden_foe_does_not_shape_how_names_are_cut(game):
    name = "Brother of the Exceedingly Damp Order of {} (2)"
    game.add_foe(name.format("Eels"))
    game.add_foe(name.format("Newts"), hidden=True)
    assert "Brother of the…" in game.projector.reads("play")


def test_a_secret_critical_hit_has_no_moment_until_it_is_revealed(grim, dice):
    ogre = grim.add_foe("Ogre (4)")
    before = stage(grim)
    dice("6 6 6 1", "1 2 3 4", "3")
    grim.gm.does("roll", **grim.choice("Ranger", ogre), secret="on")
    assert stage(grim) == before
    grim.gm.taps("Reveal")
    assert moments(grim) == [("critical", "Critical Hit!")]


@pytest.mark.parametrize(("family", "title"), [(False, "Mishap!"), (True, "Magic astray!")])
def test_a_mishap_has_its_moment_gently_for_a_family(grim, monkeypatch, family, title):
    grim.set(family=family)
    faces = [6]
    monkeypatch.setattr("campaigns.randomness.face", lambda sides: faces.pop() if faces else 2)
    grim.player.does("roll", **grim.choice("Ranger", 3), **grim.spell("Ranger", "other"))
    assert moments(grim) == [("mishap", title)]


def test_a_fate_point_and_a_death_have_theirs(grim):
    grim.gm.edit(grim.odo, "fate_points", 1)
    grim.gm.does("offer_fate", grim.odo)
    grim.other.does("spend_fate", grim.odo)
    assert moments(grim) == [("fate", "")]
    grim.gm.does("offer_fate", grim.odo)
    grim.gm.does("confirm_death", grim.odo, words="Drowned.")
    assert moments(grim) == [("death", "")]
    grim.set(family=True)
    assert moments(grim) == [("farewell", "")]


def test_like_foes_are_one_card_with_each_ones_dice(game):
    game.add_foe("6 x Wax Cultist (3)")
    place = game.projector.get("play").text.partition('id="place"')[2].partition('role="log"')[0]
    assert "Wax Cultists × 6 1 2 3 4 5 6" in words(place)
    assert place.count("3 of 3 dice") == 6


def test_a_hit_by_the_gms_word_takes_the_stage_from_the_roll_before(game, dice):
    imp = game.add_foe("Imp (2)")
    dice("6 1", "1 1")
    game.player.does("roll", **game.choice("Cook", imp))
    game.gm.does("hit_foes", foe=imp.pk)
    assert "Imp took a hit" in stage(game) and "dropped to (1)" not in stage(game)


def test_a_single_die_stays_single_beside_a_hidden_foe(game):
    game.play_by("no-pool")
    game.gm.does("roll", **game.choice("Ranger", game.add_foe("Imp (3)", hidden=True)), how="ask")
    assert heaps(game, "asked")[0][1] == "1 die"
