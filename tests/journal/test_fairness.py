import random
from collections import Counter

import pytest

from campaigns import randomness
from journal.queries import dice_counts
from tests.journal.test_recaps import ended


def counted(table, person=None):
    table.campaign.refresh_from_db()
    return {
        roller.name: {sides: sorted(times.elements()) for sides, times in faces.items()}
        for roller, faces in dice_counts.count_dice(
            table.campaign, (person or table.gm).viewer
        ).items()
    }


@pytest.fixture(params=[2, dice_counts.STRETCH])
def stretch(request, monkeypatch):
    monkeypatch.setattr(dice_counts, "STRETCH", request.param)


def test_rerolls_overrides_and_undoing_count_each_die_once(table, dice, stretch):
    table.set(budget=20, killing_blow=True)
    table.player.edit(table.una, "rerolls", 3)
    dice("1 2", "5 4 3")
    table.player.does("roll", **table.choice("Cook", table.add("Ogre (3)")))
    dice("6 3", "4")
    table.player.does("reroll", table.last_seq(), table.una)
    table.gm.does("change", table.last_seq(), winner=0, loss=2)
    table.gm.taps("Undo")
    assert counted(table) == {"Ada": {6: [1, 2, 3, 4, 6]}, "": {6: [3, 4, 5]}}


def test_secret_dice_count_for_players_only_while_revealed(table, dice, stretch):
    dice("17")
    table.gm.does("free_roll", dice="d20", secret="on")
    secret = table.last_seq()
    table.gm.does("remark", text="Hm.")
    assert (counted(table), counted(table, table.player)) == ({"": {20: [17]}}, {})
    table.gm.does("reveal", secret)
    assert counted(table) == counted(table, table.player) == {"": {20: [17]}}
    table.gm.taps("Undo")
    assert counted(table, table.player) == {}


def test_real_dice_do_not_count_and_a_heros_dice_go_to_who_held_them(table, dice, stretch):
    table.other.does("roll", **table.choice("Liar"), how="real")
    table.other.does("answer", table.call().pk, side=0, question="face0", answer=6)
    dice("1 1", "2 2", "3 3")
    table.gm.does("roll", **table.choice("Liar"))
    table.other.does("free_hero", table.odo)
    table.gm.does("roll", **table.choice("Liar"))
    table.player.does("take_hero", table.odo)
    table.player.does("roll", **table.choice("Liar"))
    assert counted(table) == {"Ben": {6: [1, 1]}, "Odo": {6: [2, 2]}, "Ada": {6: [3, 3]}}


@pytest.mark.parametrize("rules", ["darkworm", "no-pool", "warhammer"])
def test_the_tally_is_exactly_what_the_server_threw(table, monkeypatch, stretch, rules):
    thrown, source = Counter(), random.Random(4)

    def face(sides):
        thrown[sides, face := source.randint(1, sides)] += 1
        return face

    monkeypatch.setattr(randomness, "face", face)
    table.set(budget=30)
    table.gm.edit(table.una, "rerolls", 6)
    table.gm.edit(table.una, "school", "ruby")
    table.set(ruleset=rules, gore=True, killing_blow=True, advancement=True)
    ogre, spell = table.add("Ogre (9)"), table.spell("Ranger", "other")
    for _ in range(6):
        table.player.tries("roll", **table.choice("Ranger", 2), **spell)
        table.player.does("roll", **table.choice("Ranger", ogre))
        table.player.tries("reroll", table.last_seq(), table.una)
        table.gm.does("change", table.last_seq(), winner="none")
        table.other.does("free_roll", dice="4d6kh3+d100")
        if table.character("Una").peril:
            table.gm.does("spare", table.una)
    table.gm.does("roll_table", "gore-1")
    table.gm.does("end_adventure", adventure=1, cliche=table.cliche("Otter").pk)
    table.other.tries("take_step", step="race", roll="on")
    table.other.tries("finish_recruit")
    ended(table)
    found = Counter(
        (sides, face)
        for faces in counted(table).values()
        for sides, rolled in faces.items()
        for face in rolled
    )
    assert found == thrown


def test_the_page_gives_each_a_verdict_and_the_stream_counts_nothing(table, dice, monkeypatch):
    assert "not rolled any dice yet" in table.player.reads("fairness")
    dice("1 2 3 4 5 6 " * 5, "6 " * 30, "4")
    table.player.does("free_roll", dice="30d6")
    table.other.does("free_roll", dice="30d6")
    table.gm.does("free_roll", dice="d6")
    page = table.player.reads("fairness")
    assert "Ada 30 dice Looks fair" in page
    assert "Ben 30 dice Too uneven to put down to luck" in page
    assert "foes 1 die Too few rolls to tell It takes 30 rolls of a d6" in page
    monkeypatch.delattr(dice_counts, "_stretches")
    assert table.player.watch("fairness").news()["lines"]
