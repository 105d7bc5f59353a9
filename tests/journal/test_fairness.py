import random
from collections import Counter

import pytest

from campaigns import randomness
from journal.queries import dice_counts
from tests.journal.test_recaps import ended


def counted(game, person=None):
    game.campaign.refresh_from_db()
    return {
        roller.name: {sides: sorted(times.elements()) for sides, times in faces.items()}
        for roller, faces in dice_counts.count_dice(
            game.campaign, (person or game.gm).viewer
        ).items()
    }


@pytest.fixture(params=[2, dice_counts.STRETCH])
def stretch(request, monkeypatch):
    monkeypatch.setattr(dice_counts, "STRETCH", request.param)


def test_rerolls_overrides_and_undoing_count_each_die_once(game, dice, stretch):
    game.set(budget=20, killing_blow=True)
    game.player.edit(game.una, "rerolls", 3)
    dice("1 2", "5 4 3")
    game.player.does("roll", **game.choice("Cook", game.add_foe("Ogre (3)")))
    dice("6 3", "4")
    game.player.does("reroll", game.last_seq(), game.una)
    game.gm.does("change", game.last_seq(), winner=0, loss=2)
    game.gm.taps("Undo")
    assert counted(game) == {"Ada": {6: [1, 2, 3, 4, 6]}, "": {6: [3, 4, 5]}}


def test_secret_dice_count_for_players_only_while_revealed(game, dice, stretch):
    dice("17")
    game.gm.does("free_roll", dice="d20", secret="on")
    secret = game.last_seq()
    game.gm.does("remark", text="Hm.")
    assert (counted(game), counted(game, game.player)) == ({"": {20: [17]}}, {})
    game.gm.does("reveal", secret)
    assert counted(game) == counted(game, game.player) == {"": {20: [17]}}
    game.gm.taps("Undo")
    assert counted(game, game.player) == {}


def test_real_dice_do_not_count_and_a_heros_dice_go_to_who_held_them(game, dice, stretch):
    game.other.does("roll", **game.choice("Liar"), how="real")
    game.other.does("answer", game.call().pk, side=0, question="face0", answer=6)
    dice("1 1", "2 2", "3 3")
    game.gm.does("roll", **game.choice("Liar"))
    game.other.does("free_hero", game.odo)
    game.gm.does("roll", **game.choice("Liar"))
    game.player.does("take_hero", game.odo)
    game.player.does("roll", **game.choice("Liar"))
    assert counted(game) == {"Ben": {6: [1, 1]}, "Odo": {6: [2, 2]}, "Ada": {6: [3, 3]}}


@pytest.mark.parametrize("rules", ["darkworm", "no-pool", "warhammer"])
def test_the_tally_is_exactly_what_the_server_threw(game, monkeypatch, stretch, rules):
    thrown, source = Counter(), random.Random(4)

    def face(sides):
        thrown[sides, face := source.randint(1, sides)] += 1
        return face

    monkeypatch.setattr(randomness, "face", face)
    game.set(budget=30)
    game.gm.edit(game.una, "rerolls", 6)
    game.gm.edit(game.una, "school", "ruby")
    game.set(ruleset=rules, gore=True, killing_blow=True, advancement=True)
    ogre, spell = game.add_foe("Ogre (9)"), game.spell("Ranger", "other")
    for _ in range(6):
        game.player.tries("roll", **game.choice("Ranger", 2), **spell)
        game.player.does("roll", **game.choice("Ranger", ogre))
        game.player.tries("reroll", game.last_seq(), game.una)
        game.gm.does("change", game.last_seq(), winner="none")
        game.other.does("free_roll", dice="4d6kh3+d100")
        game.other.does("free_roll", dice="5d2! vs 6d4!cs>=3+d66 arm wrestling")
        if game.character("Una").peril:
            game.gm.does("spare", game.una)
    game.gm.does("roll_table", "gore-1")
    game.gm.does("end_adventure", adventure=1, cliche=game.cliche("Otter").pk)
    game.other.tries("take_step", step="race", roll="on")
    game.other.tries("finish_recruit")
    ended(game)
    found = Counter(
        (sides, face)
        for faces in counted(game).values()
        for sides, rolled in faces.items()
        for face in rolled
    )
    assert found == thrown


def test_the_page_gives_each_a_verdict_and_the_stream_counts_nothing(game, dice, monkeypatch):
    assert "not rolled any dice yet" in game.player.reads("fairness")
    dice("1 2 3 4 5 6 " * 5, "6 " * 30, "4")
    game.player.does("free_roll", dice="30d6")
    game.other.does("free_roll", dice="30d6")
    game.gm.does("free_roll", dice="d6")
    page = game.player.reads("fairness")
    assert "Ada 30 dice Looks fair" in page
    assert "Ben 30 dice Too uneven to put down to luck" in page
    assert "foes 1 die Too few rolls to tell It takes 30 rolls of a d6" in page
    monkeypatch.delattr(dice_counts, "_stretches")
    assert game.player.watch("fairness").news()["lines"]
