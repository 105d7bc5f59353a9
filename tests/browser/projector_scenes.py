"""The projector at its fullest under every preset, and at each of its moments.

Run as a program on a server's data, like `scenes.py`. It prints each scene's address, as JSON.
"""

import json
import random
from unittest.mock import patch

from django.test.utils import setup_test_environment

from highdie.server.startup import open_data
from rulebook.presets import PRESETS
from tests.factories import HeroFactory, SeatFactory
from tests.games import GameFactory

# Eighty letters each. The heroes differ only at the end, and the foes only in the middle.
HERO = "Wilhelmina Featherstonehaugh-Cholmondeley, Dowager Countess of the Lower Fen {}"
FOE = "Disgraced Under-Secretary to the {} Guild of Lamplighters and Candle-Trimmers"
HEROES = [HERO.format(end) for end in ("Ash", "Elm", "Fir", "Oak", "Yew", "Box")]
GUILDS = "Amber Black Brass Brown Coral Cream Ebony Green Ivory Lilac Olive White"
FOES = [FOE.format(colour) for colour in GUILDS.split()]
assert {len(name) for name in (*HEROES, *FOES)} == {80}


def table(host, preset=None, **parts):
    game = GameFactory(host=host)
    game.play_by(preset, **parts)
    game.gm.does("generate", size=6)
    game.gm.does("enter_room", game.campaign.dungeons.latest("pk").rooms.first())
    return game


def throwing(*sides):
    faces = [int(face) for side in sides for face in side.split()]
    return patch("campaigns.randomness.face", lambda sides: faces.pop(0) if faces else 2)


def crowd(host, preset):
    game = table(host)
    for hero, name in zip((game.una, game.odo), HEROES, strict=False):
        game.gm.edit(hero, "name", name)
    for name in HEROES[2:]:
        seat = SeatFactory(campaign=game.campaign)
        HeroFactory(seat=seat, name=name, cliches=["Lapsed Keeper of the Royal Eel Ponds (4)"])
    game.play_by(preset, **{"pumps": True} if preset == "risus" else {})
    if preset == "risus":
        game.gm.edit(game.cliche("Ranger"), "double_pump", True)
    for name in FOES:
        game.gm.edit(game.add_foe("Clerk (3)"), "name", name)
    game.gm.does("show_join_code", show="on")
    fighters = game.campaign.characters.filter(kind__in=["hero", "foe"])
    game.gm.does("set_sides", **{f"side-{who.pk}": int(who.kind == "foe") for who in fighters})
    game.gm.does("next_round", round=0, pooled="on")
    return game


def duel(host, *sides, preset=None, **spell):
    game = table(host, preset)
    game.add_foe("6 x Wax Cultist (3)")
    ogre = game.add_foe("Ogre (4)")
    if spell:
        game.gm.edit(game.una, "school", "ruby")
    with throwing(*sides):
        cast = game.spell("Ranger", **spell) if spell else {}
        game.player.does("roll", **game.choice("Ranger", ogre), **cast)
    return game


def scenes():
    for preset in PRESETS:
        game = crowd(f"crowd-{preset}", preset)
        game.gm.does("roll_for_the_rest", game.call().pk)
        yield preset, game
    yield "crowd-asked", crowd("crowd-asked", next(iter(PRESETS)))
    yield "duel", duel("duel", "6 5 4 1", "6 3 3 1")
    yield "critical", duel("critical", "6 6 6 1", "1 2 3 4 3", preset="warhammer")
    yield "mishap", duel("mishap", "6 2 3 1 2 1", "5 5 3 4", preset="warhammer", kind="other")
    game = duel("asked", "6 5 4 1", "6 3 3 1")
    game.gm.does("roll", **game.choice("Ferryman", game.character("Ogre")), how="ask")
    yield "asked", game
    game = table("checks")
    game.gm.does("roll", **game.choice("Ranger", 4), how="ask-all")
    yield "checks", game
    game = table("real")
    game.player.does("roll", **game.choice("Ranger", game.add_foe("Ogre (4)")), how="real")
    yield "real", game
    game = table("fate", "warhammer")
    game.gm.edit(game.odo, "fate_points", 2)
    game.gm.does("offer_fate", game.odo)
    game.other.does("spend_fate", game.odo)
    yield "fate", game
    game = table("death", "warhammer")
    game.gm.edit(game.odo, "fate_points", 0)
    game.gm.does("offer_fate", game.odo)
    game.gm.does("confirm_death", game.odo, words="He owed the river a fare.")
    yield "death", game


def main():
    open_data()
    setup_test_environment()
    with patch("campaigns.randomness.secrets.randbelow", random.Random(1).randrange):
        print(json.dumps({name: game.projector.url("play") for name, game in scenes()}))
