import random
from collections import Counter
from dataclasses import asdict, replace
from fractions import Fraction
from itertools import product

import pytest

from rulebook import combat, magic, origins
from rulebook.dice import throw
from rulebook.magic import Magic
from rulebook.pools import Hand, pool_of
from rulebook.presets import PRESETS
from rulebook.sides import Side
from tests.rulebook.throws import showing, side

rules = PRESETS["warhammer"].rules


@pytest.mark.parametrize(
    ("first", "second", "scored", "winner", "critical"),
    [
        ("2 3 4 4", "2 3 4 5", (8, 5), 0, False),
        ("1 2 4 6", "2 4 5", (6, 5), 0, False),
        ("5 5 5 6", "4 4", (6, 8), 1, False),
        ("4 4", "6 1", (8, 6), 0, False),
        ("3 3", "6", (6, 6), 1, False),
        ("4 4", "4 1", (8, 4), 0, False),
        ("3 3 3", "4 1", (9, 4), 0, True),
        ("5 2", "2 5", (5, 5), None, False),
    ],
)
def test_the_highest_die_table(first, second, scored, winner, critical):
    outcome = combat.settle(rules, side(first), side(second), showing(5))
    assert (outcome.verdict.scores, outcome.verdict.winner) == (scored, winner)
    assert outcome.blow.loss == (5 if critical else int(winner is not None))


@pytest.mark.parametrize(
    ("hand", "count"),
    [
        (Hand(3, spell=Magic.DIRECT), 5),
        (Hand(3, spell=Magic.COMBAT), 3),
        (Hand(3, swayed=True), 1),
        (Hand(4, swayed=True), 2),
        (Hand(4, no_fit=True), 1),
    ],
)
def test_pools(hand, count):
    pool = pool_of(rules, [hand])
    assert len(pool) == count
    assert all(die.explodes == bool(hand.spell) and not die.six_only for die in pool)


@pytest.mark.parametrize(("critical", "killing", "loss"), [(1, 6, 3), (5, 6, 5), (2, 3, 2)])
def test_of_a_critical_hit_and_a_killing_blow_the_heavier_counts(critical, killing, loss):
    both = replace(rules, killing_blow=True)
    assert combat.settle(both, side("6"), side("2"), showing(critical, killing)).blow.loss == loss


def test_a_casters_sixes_explode_and_an_allys_do_not():
    solo = Side(throw(pool_of(rules, [Hand(2, spell=Magic.OTHER)]), showing(6, 6, 2, 3)))
    assert (rules.reader.score(solo), rules.reader.sixes(solo, 0), solo.dice[0].chain) == (
        12,
        2,
        (6, 2),
    )
    team = Side(throw(pool_of(rules, [Hand(1), Hand(1, spell=Magic.COMBAT)]), showing(6, 6, 5)))
    assert (rules.reader.score(team), *(rules.reader.sixes(team, n) for n in (0, 1))) == (12, 0, 1)


def test_an_exploding_gore_die_is_read_by_its_first_face():
    pool = pool_of(rules, [Hand(1, spell=Magic.COMBAT)], gore=True)
    assert combat.gore_face(rules, Side(throw(pool, showing(6, 2)))) == 6


def test_sixes_choose_the_table():
    keys = [magic.table_for("moss", sixes) for sixes in (1, 5, 6, 9)]
    assert keys == ["moss-mishap-1", "moss-mishap-5", "moss-doom", "moss-doom"]


def chaos_by_enumeration(dice, sixes=0):
    """Follows every die and every explosion, as far as Doom."""
    if sixes >= 6 or not dice:
        return Counter({"doom" if sixes >= 6 else "mishap" if sixes else "calm": Fraction(1)})
    six, other = chaos_by_enumeration(dice, sixes + 1), chaos_by_enumeration(dice - 1, sixes)
    return Counter({name: (six[name] + 5 * other[name]) / 6 for name in six | other})


def test_chaos_odds_equal_the_table(odds_table):
    for row in odds_table["chaos"]:
        expected = {name: row[name] for name in ("calm", "mishap", "doom")}
        assert (
            asdict(magic.chaos_odds(row["dice"])) == expected == chaos_by_enumeration(row["dice"])
        )
    assert round(magic.chaos_odds(4).mishap * 100) == 52


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ([Hand(1, spell=Magic.OTHER)], [Hand(2)]),
        ([Hand(2, spell=Magic.DIRECT), Hand(2)], [Hand(8)]),
        ([Hand(3, spell=Magic.COMBAT)], [Hand(2, spell=Magic.COMBAT)]),
    ],
)
def test_a_spells_odds_agree_with_the_resolver(ours, theirs):
    source, pools, tries = random.Random(3), (pool_of(rules, ours), pool_of(rules, theirs)), 6000
    throws = ([Side(throw(p, lambda n: source.randint(1, n))) for p in pools] for _ in range(tries))
    wins = sum(rules.reader.compare(*sides).winner == 0 for sides in throws)
    assert wins / tries == pytest.approx(rules.reader.odds(*pools).win, abs=0.02)
    assert rules.reader.odds(*pools).win == rules.reader.odds(*pools[::-1]).lose


def test_one_exploding_die_against_one_exactly():
    # As two plain dice, but 6 against 6 is now won when the next die is a 6 as well.
    pools = pool_of(rules, [Hand(1, spell=Magic.OTHER)]), pool_of(rules, [Hand(1)])
    assert rules.reader.odds(*pools).win == Fraction(5, 12) + Fraction(1, 216)


def test_races_come_out_30_3_2_and_1_in_36():
    races = Counter(
        origins.roll_race(showing(*faces))[0] for faces in product(range(1, 7), repeat=2)
    )
    assert races == {"human": 30, "dwarf": 3, "halfling": 2, "elf": 1}


@pytest.mark.parametrize(
    ("race", "young", "mature"),
    [("human", 36, 60), ("halfling", 60, 120), ("dwarf", 108, 180), ("elf", 120, 200)],
)
def test_age_dice(race, young, mature):
    assert [origins.roll_age(race, lambda n: n, mature=m)[0] for m in (False, True)] == [
        young,
        mature,
    ]


def test_under_sixteen_rolls_again_and_adds():
    assert origins.roll_age("human", lambda sides: 1, mature=False)[0] == 18


def test_weights_are_faces_of_one_die():
    places = [origins.roll_weighted([2, 0, 3], showing(face))[0] for face in range(1, 6)]
    assert places == [0, 0, 2, 2, 2]
