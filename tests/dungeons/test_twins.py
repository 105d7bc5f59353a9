"""Whatever the GM does to what is hidden, players and the projector receive the same."""

import json
import re

import pytest

from dungeons.maps.importing import read_dungeon
from formats.map_files.imported_map import pack
from tests.dungeons import exports
from tests.dungeons.files import picture_file
from tests.dungeons.test_editor import stroke

pytestmark = pytest.mark.slow


@pytest.fixture
def explored(game):
    """The party is on the stair, from which a corridor runs to the door of the unseen pens."""
    stroke(game, "rect", "1,1 3,3", game.room("Toll Stair"))
    stroke(game, "rect", "9,1 11,3", game.room("Eel Pens"))
    stroke(game, "corridors", "4,2 5,2 6,2 7,2 8,2")
    stroke(game, "plain", "8,2")
    game.gm.does("enter_room", game.room("Toll Stair"))
    return game


def received(game):
    pages = [(game.player, route) for route in ("play", "explored", "campaign_home", "log")]
    texts = [person.get(route).text for person, route in [*pages, (game.projector, "play")]]
    # The stamp and the form's token are drawn at random.
    texts = [re.sub(r'drawn(=|=")-?\d+|csrfmiddlewaretoken" value="\w+', "", t) for t in texts]
    return texts + [
        person.get(route, game.dungeon).content
        for person in (game.player, game.projector)
        for route in ("map", "picture")
        if route == "map" or game.campaign.pictures.exists()
    ]


def players_page(game):
    return game.gm.get("print", game.dungeon, players="").text.partition("<article")[2]


def dig_a_vault(game):
    stroke(game, "corridors", "6,3 6,4 6,5")
    stroke(game, "secret", "6,5")
    stroke(game, "rect", "5,6 7,8")


def add_a_hidden_room(game):
    game.type_in_box("Ambush (4)", "room", hidden="on")


SECRETS = {
    "a hidden room": add_a_hidden_room,
    "a vault": dig_a_vault,
    "a trap": lambda t: t.gm.edit(t.room("Toll Stair"), "notes", "Trap: a pit"),
    "loot": lambda t: t.gm.edit(t.room("Toll Stair"), "loot", "Crown +2"),
    "a lock": lambda t: stroke(t, "locked", "8,2"),
    "the way in": lambda t: stroke(t, "way_in", "2,2"),
    "the dungeon's notes": lambda t: t.gm.edit(t.dungeon, "notes", "The mayor did it"),
    "wanderers": lambda t: t.gm.edit(t.dungeon, "wandering", "Leeches"),
    "another dungeon": lambda t: t.gm.does("generate"),
}
UNEXPLORED = {
    "moved": lambda t: stroke(t, "rect", "9,0 20,9", t.room("Eel Pens")),
    "flooded": lambda t: stroke(t, "water", "10,2"),
    "renamed": lambda t: t.gm.edit(t.room("Eel Pens"), "name", "Shark Pens"),
    "rated": lambda t: t.gm.edit(t.room("Eel Pens"), "rating", 9),
    "removed": lambda t: t.gm.does("remove_room", t.room("Pump Room")),
    "added": lambda t: t.gm.does("add_rooms", t.dungeon, rooms="Shed (2)"),
    "undone": lambda t: (dig_a_vault(t), t.gm.does("undo_edit", t.dungeon)),
}


@pytest.mark.parametrize(
    ("name", "pictured"),
    [*((name, False) for name in SECRETS | UNEXPLORED), ("a vault", True), ("moved", True)],
)
def test_a_secret_changes_nothing_that_players_receive(explored, name, pictured):
    game = explored
    if pictured:
        game.gm.does("set_picture", game.dungeon, picture=picture_file)
    screens = [person.watch("play") for person in (game.player, game.projector)]
    assert all(screen.news() for screen in screens)
    before = received(game)
    (SECRETS | UNEXPLORED)[name](game)
    assert [screen.news() for screen in screens] == [None, None]
    assert received(game) == before


@pytest.mark.parametrize("name", SECRETS)
def test_nor_the_players_page(explored, name):
    before = players_page(explored)
    SECRETS[name](explored)
    assert players_page(explored) == before


def test_a_hidden_room_is_shown_once_it_is_entered(explored):
    add_a_hidden_room(explored)
    explored.gm.does("enter_room", explored.room("Ambush"))
    assert explored.player.last_line() == "The party entered Ambush (4)"
    assert "Ambush" in players_page(explored)


def test_revealing_a_corridor_keeps_its_branch_to_a_secret_door(explored):
    game, before = explored, received(explored)
    dig_a_vault(game)
    for _ in ("hidden", "revealed"):
        game.gm.does("tap_map", game.dungeon, at="4,2")
    assert received(game) == before
    assert 'aria-label="Reveal this corridor" d="M240 120' in game.gm.get("map", game.dungeon).text
    game.gm.does("tap_map", game.dungeon, at="6,5")
    assert received(game)[1] != before[1]
    for at in ("4,2", "4,2", "6,5"):
        game.gm.does("tap_map", game.dungeon, at=at)
    assert received(game) == before


def test_a_secret_door_drawn_on_a_revealed_corridor_has_not_been_found(explored):
    game = explored
    for _ in ("hidden", "revealed"):
        game.gm.does("tap_map", game.dungeon, at="4,2")
    stroke(game, "secret", "6,2")
    assert "Reveal this secret door" in game.gm.get("map", game.dungeon).text


def test_a_new_dungeon_does_not_take_away_a_map_that_was_only_revealed(game):
    stroke(game, "rect", "1,1 3,3", game.room("Toll Stair"))
    game.gm.does("enter_room", game.room("Toll Stair"), reveal="on")
    before = received(game)
    game.gm.does("generate")
    assert received(game) == before


def test_an_imported_map_prints_like_its_twin(game):
    secret, plain = exports.watabou(), exports.watabou()
    for file in (secret, plain):
        file["notes"] = []
    del plain["rects"][3:5], plain["doors"][2]
    pages = []
    for file in (secret, plain):
        game.gm.does("save_dungeon", text=json.dumps(file))
        game.dungeon = game.campaign.dungeons.latest("pk")
        pages.append(players_page(game))
    assert pages[0] == pages[1]


def stairs_by_room_2():
    file = exports.donjon()
    file["cells"][2][6] |= 1 << 23
    file["cells"][1][0] = 4 | 1 << 22
    return json.dumps(file)


def printed_keys(game, dungeon):
    return re.findall(r"<h2>(\w+)\.", game.gm.get("print", dungeon, players="").text)


def test_an_imported_map_and_its_copy_print_from_the_stairs_up(game):
    game.gm.does("save_dungeon", text=stairs_by_room_2())
    game.gm.does("copy_dungeon", game.campaign.dungeons.latest("pk"))
    assert [printed_keys(game, one) for one in game.campaign.dungeons.all()[1:]] == [["2"], ["2"]]


def test_a_map_stored_with_no_way_in_starts_at_its_oldest_room_until_one_is_marked(game):
    carried = json.loads(pack(read_dungeon(stairs_by_room_2()).chart))
    del carried["features"]["ways_in"]
    game.gm.does("save_dungeon", text="2. Hall\n1. Vault", carried=json.dumps(carried))
    game.dungeon = game.campaign.dungeons.latest("pk")
    x, y = game.room("Vault").shape["box"][:2]
    for keys in (["2"], ["1"], ["2"]):
        assert printed_keys(game, game.dungeon) == keys
        stroke(game, "way_in", f"{x},{y}")


@pytest.mark.parametrize(("typed", "title"), [({}, "Dungeon 2"), ({"title": "A Mill"}, "A Mill")])
def test_a_pictures_file_name_is_not_its_title(game, typed, title):
    game.gm.does("dungeon_from_picture", picture=picture_file, **typed)
    assert game.campaign.dungeons.latest("pk").title == title


def test_stairs_in_a_secret_room_are_not_the_way_in(game):
    for name, left in (("Toll Stair", 1), ("Eel Pens", 8), ("Pump Room", 15)):
        stroke(game, "rect", f"{left},1 {left + 3},4", room=game.room(name))
    stroke(game, "corridors", "5,2 6,2 7,2 12,2 13,2 14,2")
    stroke(game, "secret", "12,2")
    stroke(game, "stairs", "17,3")
    assert printed_keys(game, game.dungeon) == ["1", "2"]


def test_a_hidden_room_is_printed_only_once_an_open_way_leads_to_it(game):
    game.gm.does("add", text="Vault (3)", kind="room", hidden="on")
    for name, left in (("Toll Stair", 1), ("Vault", 8)):
        stroke(game, "rect", f"{left},1 {left + 3},4", room=game.room(name))
    assert printed_keys(game, game.dungeon) == ["1", "2", "3"]
    stroke(game, "corridors", "5,2 6,2 7,2")
    assert printed_keys(game, game.dungeon) == ["1", "2", "3", "4"]
