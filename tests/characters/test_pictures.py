"""Heroes made from pictures, and the icons that then mark their Clichés."""

import json
from io import BytesIO

import pytest

from characters.icons import ICONS
from characters.models import Cliche
from characters.queries.picture_heroes import names_on_offer
from characters.templatetags.icons import icon_shapes
from highdie.archive import contents
from highdie.archive.reading import ArchiveImport
from highdie.folders import STATIC
from rulebook.presets import PRESETS
from tests.highdie.test_archive import exported, packed, unpacked


def dropped(**dice):
    return [picture for picture, count in dice.items() for _ in range(count)]


def make(game, **dice):
    game.player.does("make_picture_hero", name="Bo", dice=dropped(**dice))
    return list(game.character("Bo").cliches.values_list("icon", "name", "rating"))


def refusal(game, **dice):
    message = game.player.is_refused("make_picture_hero", name="Bo", dice=dropped(**dice))
    assert not game.campaign.characters.filter(name="Bo").exists()
    return message


def shows(person, icon, route, *args):
    response = person.get(route, *args)
    assert response.status_code == 200
    return icon_shapes(icon) in response.text


def icons_thrown(person):
    return [throw.icon for side in person.lines()[-1].sides for throw in side]


def test_every_icon_is_drawn_in_ink_and_in_colour_and_nothing_else_is_shipped():
    assert {file.stem for file in (STATIC / "vendor/fluent-emoji").glob("*.svg")} == set(ICONS)
    for icon in ICONS:
        # An id would be repeated on a page, and a fixed colour would vanish in one theme.
        assert "currentColor" in icon_shapes(icon)
        assert not any(mark in icon_shapes(icon) for mark in ("id=", "#", "style", "<svg"))


def test_only_a_family_table_offers_pictures_to_someone_joining(game):
    assert "from pictures" not in game.player.reads("roster")
    game.set(family=True)
    game.player.does("free_hero", game.una)
    assert game.player.url("picture_builder") in game.player.get("play").text


@pytest.mark.parametrize("preset", [key for key, one in PRESETS.items() if not one.rules.careers])
def test_the_picture_with_most_dice_is_the_primary(game, preset):
    game.play_by(preset)
    assert make(game, snail=2, robot=4, dragon=4) == [
        ("robot", "Ticklish Robot", 4),
        ("dragon", "Dragon with Hiccups", 4),
        ("snail", "Snail in a Hurry", 2),
    ]
    assert game.character("Bo").seat == game.player.seat


@pytest.mark.parametrize(
    ("rules", "dice", "why"),
    [
        ({}, {}, "Pick at least one picture."),
        ({}, {"teapot": 1}, "That picture is not on offer."),
        ({"cap": 2}, {"fox": 3}, "at most 2 dice"),
        ({"budget": 5}, {"fox": 3, "owl": 3}, "That makes 6 dice, and you have 5"),
        ({"base": "risus", "dice": "funky"}, {"fox": 4, "owl": 4, "cat": 3}, "66 points"),
        ({"budget": 20}, dict.fromkeys(list(ICONS)[:13], 1), "at most 12 Clichés"),
        ({"base": "warhammer"}, {"fox": 4, "owl": 1}, "your career is your only Cliché"),
        (
            {"base": "warhammer", "further_cliches": True, "budget": 6},
            {"fox": 4, "owl": 3},
            "That makes 7 dice, and you have 6",
        ),
    ],
)
def test_the_campaigns_rules_hold(game, rules, dice, why):
    game.play_by(**rules)
    assert why in refusal(game, **dice)


def test_with_careers_the_first_picture_marks_a_rolled_one(game):
    game.play_by("warhammer", further_cliches=True, cap=3)
    (icon, name, rating), *further = make(game, fox=1, owl=3)
    assert (icon, rating, further) == ("fox", 4, [("owl", "Owl Who Asks Why", 3)])
    assert game.character("Bo").career
    assert name not in ICONS.values()


def test_a_hero_with_no_name_gets_one_that_is_free(game):
    offered = names_on_offer(game.campaign)
    game.player.does("make_picture_hero", name=" ", dice="fox")
    name = game.cliche("Fox with a Spare Plan").character.name
    assert set(offered) - set(names_on_offer(game.campaign)) == {name}


def test_the_making_can_be_undone(game):
    make(game, fox=2)
    game.gm.taps("Undo")
    assert not shows(game.player, "fox", "roster")


def test_an_icon_is_chosen_changed_and_removed(game):
    cook = game.cliche("Cook")
    places = [
        (game.player, "sheet", game.una),
        (game.other, "sheet", game.una),
        (game.other, "roster"),
        (game.other, "print_card", game.una),
    ]
    for chosen in ("cake", "fox", ""):
        game.player.does("set_icon", cook, icon=chosen)
        for icon in ("cake", "fox"):
            assert {shows(person, icon, *page) for person, *page in places} == {icon == chosen}
    assert "not on offer" in game.player.is_refused("set_icon", cook, icon="teapot")


def test_it_outlasts_a_new_name_and_an_undone_removal(game):
    game.player.does("set_icon", cook := game.cliche("Cook"), icon="cake")
    game.player.edit(cook, "name", "Baker")
    game.player.does("remove_cliche", cook)
    game.gm.taps("Undo")
    assert shows(game.other, "cake", "roster")


def test_a_foes_copies_keep_it(game):
    ogre = game.add_foe("Ogre (3)")
    game.gm.does("set_icon", ogre.primary, icon="lion")
    game.gm.does("keep_foe", ogre)
    game.gm.does("bring_stock", game.campaign.characters.get(kind="stock"), count=2)
    assert [cliche.icon for cliche in Cliche.objects.filter(name="Ogre")] == ["lion"] * 4


def test_a_hidden_foes_icon_is_the_gms_until_it_is_shown(game, dice):
    lurker = game.add_foe("Lurker (2)", hidden=True)
    game.gm.does("set_icon", lurker.primary, icon="ghost")
    game.gm.does("set_icon", game.cliche("Liar"), icon="fox")
    dice("6 6", "1 1")
    game.gm.does("roll", **game.choice("Liar", lurker))
    assert icons_thrown(game.gm) == ["fox", "ghost"]
    for person in (game.other, game.projector):
        assert icons_thrown(person) == ["fox", ""]
        assert not shows(person, "ghost", "play")
    game.gm.does("show_foe", lurker)
    assert [throw.icon for [throw] in game.other.lines()[-2].sides] == ["fox", "ghost"]


def test_archives_carry_icons_and_those_from_before_them_still_open(game):
    def icons_after_importing(archive):
        list(importing := ArchiveImport(BytesIO(archive), game.account))
        cliches = Cliche.objects.filter(character__campaign=importing.campaign)
        return set(cliches.values_list("icon", flat=True))

    game.player.does("set_icon", game.cliche("Cook"), icon="cake")
    archive = exported(game.gm)
    assert icons_after_importing(archive) == {"", "cake"}
    assert icons_after_importing(as_version_2(archive)) == {""}


def as_version_2(archive):
    files = unpacked(archive)
    for model, columns in contents.ADDED[3].items():
        rows = map(json.loads, files[contents.rows_file(model)].splitlines())
        kept = ({key: row[key] for key in row.keys() - columns} for row in rows)
        files[contents.rows_file(model)] = "".join(f"{json.dumps(row)}\n" for row in kept).encode()
    manifest = json.loads(files.pop(contents.MANIFEST)) | {"version": 2}
    return packed(files | {contents.MANIFEST: json.dumps(manifest).encode()}, sign=True)
