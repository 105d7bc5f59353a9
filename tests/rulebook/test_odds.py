import random
from collections import Counter
from dataclasses import asdict, astuple, replace
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rulebook import combat, duels
from rulebook.magic import Magic
from rulebook.odds import Odds, best_set
from rulebook.pools import Hand, pool_of
from rulebook.presets import PRESETS
from rulebook.readings import READINGS
from rulebook.rules import Rules
from rulebook.sides import Side
from tests.rulebook.throws import every_throw, teams

FIRST_THREE = {key: PRESETS[key].rules for key in ("darkworm", "no-pool", "warhammer")}


@pytest.mark.parametrize("key", FIRST_THREE)
def test_contests_equal_the_table(key, odds_table):
    rules, rows = FIRST_THREE[key], [row for row in odds_table["contest"] if row["rules"] == key]
    assert len(rows) == 36
    chart = duels.chart(rules)
    for row in rows:
        a, b = row["dice"], row["against"]
        found = asdict(duels.exchange(rules, a, b)) | {"fight": duels.fight(rules, a, b, Fraction)}
        assert found == {name: row[name] for name in found}
        assert duels.fight(rules, a, b, float) == pytest.approx(row["fight"])
        assert astuple(chart[a, b])[:2] == pytest.approx((row["win"], row["fight"]))


def test_checks_equal_the_table(odds_table):
    assert len(odds_table["check"]) == 36
    for row in odds_table["check"]:
        rules = PRESETS[row["rules"]].rules
        pool = pool_of(rules, [Hand(row["dice"])])
        assert rules.reader.chance_to_meet(pool, row["difficulty"]) == row["win"]


@settings(max_examples=60)
@given(st.sampled_from(list(FIRST_THREE.values())), teams, teams)
def test_any_pools_agree_with_the_resolver_on_every_throw(rules, ours, theirs):
    reader, first, second = rules.reader, pool_of(rules, ours), pool_of(rules, theirs)
    assume(prod(die.sides for die in first + second) <= 8000)
    won = Counter()
    for (a, p), (b, q) in product(every_throw(reader, first), every_throw(reader, second)):
        won[reader.compare(a, b).winner] += p * q
    assert reader.odds(first, second) == Odds(won[0], won[None], won[1])
    passes = sum(p for thrown, p in every_throw(reader, first) if reader.score(thrown) >= 5)
    assert reader.chance_to_meet(first, 5) == passes


def test_icepool_agrees_on_larger_pools():
    ours, theirs = (icepool.d6.pool(count).expand() for count in (7, 8))
    wins = icepool.map(lambda a, b: a[::-1] > b[::-1], ours, theirs, star=False).probability(True)
    assert duels.exchange(Rules(), 7, 8).win == wins


def test_icepool_agrees_on_the_best_sets_of_larger_pools():
    def rank(faces):
        return max(face * faces.count(face) for face in faces), faces[::-1]

    ours, theirs = (icepool.d6.pool(count).expand().map(rank, star=False) for count in (9, 10))
    wins = (ours > theirs).probability(True)
    assert duels.exchange(Rules(reading="best-set"), 9, 10).win == pytest.approx(wins, abs=1e-7)


@pytest.mark.parametrize(("ours", "theirs"), [(30, 30), (30, 24)])
def test_the_rare_ties_that_best_set_skips_hardly_matter(ours, theirs, monkeypatch):
    rules = Rules(reading="best-set")
    quick = duels.exchange(rules, ours, theirs)
    monkeypatch.setattr(best_set, "_RARE", 6**61)
    exact = duels.exchange(rules, ours, theirs)
    assert quick != exact
    assert astuple(quick) == pytest.approx(astuple(exact), abs=1e-7)


@pytest.mark.parametrize("reader", READINGS.values(), ids=READINGS)
def test_swapping_large_mixed_teams_swaps_their_odds(reader):
    ours = pool_of(Rules(), [Hand(5, spell=Magic.COMBAT), Hand(6, helps=True)])
    theirs = pool_of(Rules(), [Hand(6), Hand(3, helps=True, spell=Magic.COMBAT)])
    swapped = astuple(reader.odds(theirs, ours))[::-1]
    assert astuple(reader.odds(ours, theirs)) == pytest.approx(swapped, abs=1e-7)


HEAVY = {"killing_blow": True, "critical": "d6"}
DUELS = {
    **{key: (preset.rules, (6, 6)) for key, preset in PRESETS.items()},
    **{f"heavy-{key}": (Rules(reading=key, **HEAVY), (6, 6)) for key in READINGS},
    "heavy-one-die": (Rules(dice="one-die", **HEAVY), (6, 6)),
    "heavy-funky": (Rules(reading="sum", dice="funky", **HEAVY), (6, 10)),
}


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "sides"), DUELS.values(), ids=DUELS)
def test_duels_played_out_by_the_resolver_agree(rules, sides):
    source, wins, rounds, played = random.Random(7), 0, 0, 2000
    pools = [{n: pool_of(rules, [Hand(n, sides=size)]) for n in range(1, 5)} for size in sides]

    def face(sides):
        return source.randint(1, sides)

    for _ in range(played):
        dice = [4, 3]
        while min(dice) > 0:
            thrown = [Side(rules.reader.throw(pools[n][dice[n]], face)) for n in (0, 1)]
            outcome, rounds = combat.settle(rules, *thrown, face), rounds + 1
            if outcome.verdict.winner is not None:
                dice[1 - outcome.verdict.winner] -= outcome.blow.loss
        wins += dice[0] > 0
    assert wins / played == pytest.approx(duels.fight(rules, 4, 3, float, sides), abs=0.03)
    if sides == (6, 6):
        assert rounds / played == pytest.approx(duels.chart(rules, (3, 4))[4, 3].rounds, rel=0.04)


@pytest.mark.parametrize("reading", [k for k, r in READINGS.items() if not r.rolls_sixes_again])
@pytest.mark.parametrize("critical", ["none", 2])
def test_heavy_hits_in_a_duel_equal_a_count_of_every_throw(reading, critical):
    rules = Rules(reading=reading, killing_blow=True, critical=critical)
    throws = {n: every_throw(rules.reader, pool_of(rules, [Hand(n)])) for n in (1, 2, 3)}
    won = {}
    for a, b in product((1, 2, 3), (1, 2)):
        steps = Counter()
        for (ours, p), (theirs, q), face in product(throws[a], throws[b], range(1, 7)):
            outcome = combat.settle(rules, ours, theirs, lambda sides, face=face: face)
            if loss := outcome.blow.loss:
                steps[(a - loss, b) if outcome.verdict.winner else (a, b - loss)] += p * q
        won[a, b] = sum(p * won.get(left, left[1] <= 0) for left, p in steps.items())
        won[a, b] /= steps.total()
    assert duels.fight(rules, 3, 2, Fraction) == won[3, 2]


@pytest.mark.parametrize("reader", READINGS.values(), ids=READINGS)
def test_thirty_dice_a_side_are_little_work_and_two_hundred_much(reader):
    few, many = (pool_of(Rules(), [Hand(dice)]) for dice in (30, 200))
    assert reader.work(few, ()) < reader.work(few, few) < 60_000 < reader.work(many, many)


def test_a_summed_five_beats_a_four_in_878_fights_of_1000():
    assert round(duels.fight(PRESETS["risus"].rules, 5, 4, float), 3) == 0.878


def test_stand_offs_lengthen_a_duel():
    assert astuple(duels.chart(Rules(), [1])[1, 1]) == pytest.approx((5 / 12, 1 / 2, 6 / 5))


def test_sizes_of_die_count_only_with_funky_dice():
    rules = PRESETS["risus"].rules
    assert duels.fight(rules, 1, 1, Fraction, (8, 6)) == Fraction(1, 2)
    assert duels.fight(replace(rules, dice="funky"), 1, 1, Fraction, (8, 6)) == Fraction(27, 42)


def test_a_long_duels_fraction_is_rounded():
    rules = PRESETS["risus"].rules
    chance = duels.fight(rules, 24, 23, Fraction)
    assert chance.denominator <= 10**12
    assert chance == pytest.approx(duels.fight(rules, 24, 23, float), abs=1e-11)
