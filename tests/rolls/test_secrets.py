"""Players and the projector get the same whether or not the GM did something in secret."""

import re

import pytest
from django.core.management.color import no_style
from django.db import connection, transaction

from campaigns import randomness
from campaigns.models import Campaign, Session
from journal.queries.dice_counts import count_dice
from rolls.models import Fight

# What differs between any two requests, and the counter that has screens fetch their log again.
NOISE = re.compile(r'\b[A-Za-z0-9]{64}\b|\b\d{15,}\b|edition="\d+"|\d\d:\d\d(:\d\d)?')


def received(table):
    session = table.campaign.sessions.filter(gone=False).first()
    pages = [("play",), ("campaign_home",), ("log",), ("roster",), ("fairness",)]
    pages += [(route, table.una) for route in ("sheet", "print_card", "character_text")]
    pages += [(route, session) for route in ("recap", "session_markdown") if session]
    got = {"projector": table.projector.get("play").text}
    for name, person in {"player": table.player, "other": table.other}.items():
        got |= {(name, page[0]): person.get(*page).text for page in pages}
        got[name, "preview"] = person.get("preview", **table.choice("Ranger", 4)).text
        got[name, "search"] = person.get("search", q="Una").text
    return {key: NOISE.sub("", text) for key, text in got.items()}


def twin(table, do, afterwards):
    with transaction.atomic(), connection.cursor() as cursor:
        # PostgreSQL's ids are not rolled back with the other twin.
        for statement in connection.ops.sequence_reset_sql(no_style(), [Session, Fight]):
            cursor.execute(statement)
        do()
        # The gap in the log's numbers is a stated limit, so both twins are given one.
        Campaign.objects.filter(pk=table.campaign.pk).update(last_seq=500)
        at_once = received(table)
        afterwards()
        table.gm.does("end_session")
        table.gm.does("share_recap", table.campaign.sessions.first(), shared="on")
        later = received(table)
        transaction.set_rollback(True)
    return at_once, later


def secretly(table, cliche, against, *extras, **more):
    table.gm.does("roll", **table.choice(cliche, against, *extras), **more, secret="on")


def mishap_kept(table, ogre):
    secretly(table, "Ranger", ogre, **table.spell("Ranger", "combat", 1))
    table.gm.does("reword_chaos", table.last_seq(), table.una, words="Horns", mark="on")


def changed(table, ogre):
    secretly(table, "Ranger", ogre)
    table.gm.does("change", table.last_seq(), winner=1, loss=4)


SECRETS = {
    "a hit on a hero": ("1 1 1 1 5 5 5 5", lambda t, ogre: secretly(t, "Ranger", ogre)),
    "a hit on a foe": ("5 5 5 5 1 1 1 1", lambda t, ogre: secretly(t, "Ranger", ogre)),
    "whole sides": (
        "5 5 5 5 1 1",
        lambda t, ogre: secretly(t, "Ranger", "sides" if t.scene().going else ogre),
    ),
    "a changed verdict": ("5 5 5 5 1 1 1 1", changed),
    "a Doom": ("6 6 6 6 6 6 1", mishap_kept),
    "a Mishap": ("6 1", mishap_kept),
    "real dice": ("", lambda t, ogre: secretly(t, "Ranger", ogre, how="real")),
    "free dice": ("", lambda t, ogre: t.gm.does("free_roll", dice="3d6", secret="on")),
}


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_roll_leaves_no_trace(grim, monkeypatch, secret, fighting):
    script = []
    monkeypatch.setattr(
        randomness, "face", lambda sides: script.pop(0) if script else min(3, sides)
    )
    grim.set(gore=True)
    grim.gm.edit(grim.una, "penalty", 1)
    ogre = grim.add("Ogre (4)")
    if fighting:
        grim.other.does("roll", **grim.choice("Ferryman", ogre))
    faces, do = SECRETS[secret]

    def in_secret():
        script[:] = map(int, faces.split())
        do(grim, ogre)
        script.clear()

    def play_on():
        grim.other.does("roll", **grim.choice("Ferryman", ogre))
        grim.player.does("leave_fight", grim.una)

    assert twin(grim, in_secret, play_on) == twin(grim, lambda: None, play_on)


def test_the_twins_differ_when_the_roll_is_in_the_open(table):
    def roll():
        table.gm.does("roll", **table.choice("Cook"))

    assert twin(table, roll, roll) != twin(
        table, lambda: None, lambda: table.gm.does("start_session")
    )


def test_a_hidden_foe_does_not_number_one_in_sight(table):
    hidden = table.add("Imp (2)", hidden="on")
    assert table.add("Imp (2)").name == "Imp"
    table.gm.does("show_foe", hidden)
    assert table.player.last_line() == "Imp 2 came into view"


def test_what_a_secret_roll_spends_and_takes_lands_once_when_it_is_revealed(table, dice):
    ogre = table.add("Ogre (2)")
    dice("1 1 1 1 1 1", "6 6")
    table.gm.does("roll", **table.choice("Ranger", ogre, "lucky", borrow=["Cook"]), secret="on")
    seq = table.last_seq()
    assert "Una’s Ranger loses a die when you reveal this." in table.gm.last_line()
    table.gm.edit(table.cliche("Ranger"), "current", 3)
    for _twice in range(2):
        table.gm.does("reveal", seq)
    assert table.dice_left("Ranger", "Cook") == [2, 1]
    assert table.character("Una").lucky_shots_left == 2
    for person in (table.gm, table.player, table.projector):
        assert person.reads("play").count("Ranger dropped to (2)") == 1 + (
            person is table.projector
        )
    table.gm.taps("Undo")
    assert table.dice_left("Ranger", "Cook") == [3, 2]
    assert table.player.last_line() == "GM undid: A secret roll, revealed"
    assert "Ogre won" not in table.player.reads("log")
    table.gm.taps("Redo")
    table.gm.does("undo", seq)
    assert table.dice_left("Ranger", "Cook") == [3, 2]
    assert "Reveal" not in table.gm.buttons(seq)


@pytest.mark.parametrize("roll", [("free_roll",), ("roll_table", "gore-1")])
def test_any_revealed_roll_is_told_once_and_counted_once(table, dice, roll):
    dice("3")
    table.gm.does(*roll, dice="d6", secret="on")
    table.gm.taps("Reveal")
    for person in (table.gm, table.player):
        [told] = [line for line in person.lines() if line.sides]
        assert told.notes == ("A secret roll, revealed",)
        counted = count_dice(Campaign.objects.get(pk=table.campaign.pk), person.viewer).values()
        assert sum(faces.total() for by_sides in counted for faces in by_sides.values()) == 1


def test_a_hidden_foe_takes_a_secret_hit_at_once_and_not_again(table, dice):
    imp = table.add("Imp (3)", hidden="on")
    dice("6 6", "1 1 1")
    secretly(table, "Cook", imp)
    seq = table.last_seq()
    assert table.dice_left("Imp") == [2]
    table.gm.does("reveal", seq)
    assert table.dice_left("Imp") == [2]
    table.gm.does("change", seq, winner=1, loss=1)
    assert table.dice_left("Imp", "Cook") == [3, 1]


def test_a_secret_round_counts_when_revealed_and_the_next_is_in_the_open(table, dice):
    ogre = table.add("Ogre (2)")
    dice("3 3", "3 3", "3 3", "3 3", "3 3", "3 3", "3 3", "3 3")
    table.gm.does("roll", **table.choice("Cook", ogre))
    secretly(table, "Cook", ogre)
    secret = table.last_seq()
    table.gm.does("next_round", round=1)
    assert table.player.lines()[-1].notes == ("Round 2",)
    table.gm.does("reveal", secret)
    table.gm.does("next_round", round=3)
    assert table.player.lines()[-1].notes == ("Round 4",)


def test_an_injury_and_a_mark_wait_for_the_reveal(grim, dice):
    grim.set(gore=True)
    dice("6 1", "5 5")
    mishap_kept(grim, grim.add("Ogre (2)"))
    seq = grim.last_seq() - 1
    assert set(grim.gm.buttons(seq)) >= {"Reveal"} and "Note an injury" not in grim.gm.buttons(seq)
    assert grim.gm.get("injury_dialog", seq).status_code == 422
    grim.gm.does("reveal", seq)
    assert "Note an injury" in grim.gm.buttons(grim.last_seq() - 1)
    assert (grim.character("Una").marks, grim.character("Una").penalty) == ("Horns", 1)
    assert "in the way" in grim.gm.is_refused("undo", seq)
    grim.gm.does("undo", seq + 1)
    assert grim.character("Una").marks == ""
    grim.gm.does("reword_chaos", seq, grim.una, words="Antlers", mark="on")
    assert grim.character("Una").marks == "Antlers"


def test_a_reveal_starts_the_session_and_owns_up_to_a_change(table):
    secretly(table, "Cook", 4, "lucky")
    table.gm.does("change", table.last_seq(), winner=0)
    table.gm.taps("Reveal")
    begun, roll = table.player.lines()[-2:]
    assert begun.text == "Session 1 begins"
    assert roll.notes == ("A secret roll, revealed", "Changed by the GM")
    assert table.character("Una").lucky_shots_left == 2


def test_a_late_reveal_leaves_the_reroll_with_the_latest_roll(table):
    table.gm.edit(table.una, "rerolls", 3)
    secretly(table, "Cook", 4)
    secret = table.last_seq()
    table.player.does("roll", **table.choice("Cook"))
    latest = table.last_seq()
    table.gm.does("reveal", secret)
    assert table.player.buttons() == {}
    table.player.does("reroll", latest, table.una)


def test_a_hit_revealed_after_its_fight_keeps_that_fights_stakes(grim, dice):
    ogre = grim.add("Ogre (2)")
    dice("3 3", "3 3", "1 2", "5 5", "6")
    grim.other.does("roll", **grim.choice("Liar", ogre))
    grim.gm.does("set_lethal")
    secretly(grim, "Liar", ogre)
    secret = grim.last_seq()
    grim.gm.does("end_fight")
    grim.gm.does("reveal", secret)
    assert (grim.dice_left("Liar"), grim.character("Odo").peril) == ([0], "")


def test_a_secret_hit_to_0_outside_a_fight_offers_fate_when_revealed(grim, dice):
    dice("1 2", "5 5", "6")
    secretly(grim, "Liar", grim.add("Ogre (2)"))
    assert grim.character("Odo").peril == ""
    grim.gm.taps("Reveal")
    assert "Odo is down." in grim.player.last_line()
    grim.other.does("spend_fate", grim.odo)
    assert grim.dice_left("Ferryman", "Liar") == [4, 1]


def test_undo_anyway_does_not_tell_a_hidden_foes_dice(table, dice):
    imp = table.add("Imp (4)", hidden="on")
    dice("6 1", "1 1 1 1", "6 1", "1 1 1")
    for _twice in range(2):
        table.gm.does("roll", **table.choice("Cook", imp))
    table.gm.does("undo", table.last_seq() - 1, anyway="on")
    assert table.player.last_line() == "GM undid: Una won"
