import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.dice import Die, Kind, throw
from rulebook.making import Build, check_spending
from rulebook.refusal import Refusal
from rulebook.rulesets import RULESETS, Hand, Verdict, Why

rules = RULESETS["darkworm"]
pools = st.lists(st.integers(1, 6).map(lambda face: Die(face=face)), min_size=1).map(tuple)


def dice(faces):
    return tuple(Die(face=int(face)) for face in faces.split())


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("6 2 1", "5 5 5 5", Verdict(0, Why.HIGHER, 0)),
        ("6 4 2", "6 4 3", Verdict(1, Why.HIGHER, 2)),
        ("6 4 1", "6 4", Verdict(0, Why.RAN_OUT, 2)),
        ("5 3", "3 5", Verdict(None, Why.STAND_OFF, 2)),
        ("4 4", "6 1", Verdict(1, Why.HIGHER, 0)),
    ],
)
def test_combat_table(first, second, verdict):
    assert rules.compare(dice(first), dice(second)) == verdict


@pytest.mark.parametrize(
    ("faces", "difficulty", "passed"),
    [("4 1", 4, True), ("3 3 3", 4, False), ("5", 5, True), ("5 5", 6, False), ("6", 6, True)],
)
def test_the_highest_die_must_meet_the_difficulty(faces, difficulty, passed):
    assert rules.passes(dice(faces), difficulty) is passed


@given(pools, pools)
def test_swapping_sides_swaps_the_winner(first, second):
    swapped = {0: 1, 1: 0, None: None}[rules.compare(first, second).winner]
    assert rules.compare(second, first).winner == swapped


@given(pools, pools, st.integers(1, 6))
def test_an_extra_die_never_hurts(first, second, face):
    worth = {1: 0, None: 1, 0: 2}
    more = rules.compare((*first, Die(face=face)), second)
    assert worth[more.winner] >= worth[rules.compare(first, second).winner]


@given(st.integers(1, 30), st.booleans(), st.integers(0, 9), st.booleans(), st.integers())
def test_a_throw_keeps_every_die_and_lays_them_out_from_the_top(current, special, gear, luck, seed):
    source = random.Random(seed)
    rolled = throw(rules.pool(Hand(current, special, gear, luck)), lambda n: source.randint(1, n))
    kinds, faces = [die.kind for die in rolled], [die.face for die in rolled]
    counts = [kinds.count(kind) for kind in (Kind.CLICHE, Kind.SPECIALTY, Kind.GEAR, Kind.LUCKY)]
    assert counts == [current, 2 * special, gear, luck]
    assert faces == sorted(faces, reverse=True)


def test_specialty_dice_cannot_be_rolled_at_zero():
    with pytest.raises(Refusal, match="no dice left"):
        rules.pool(Hand(0, specialty=True))


@pytest.mark.parametrize("build", [Build((4, 3, 2, 1)), Build((4, 2, 3), lucky_shots=3)])
def test_the_two_legal_heroes_cost_ten_dice(build):
    check_spending(Build(), build, 10)
    assert build.cost == 10


@pytest.mark.parametrize(
    ("build", "reason"),
    [(Build((4, 4, 2), rerolls=1), "makes 11 dice"), (Build((5,)), "at most 4 dice")],
)
def test_overspending_needs_the_gm(build, reason):
    with pytest.raises(Refusal, match=reason):
        check_spending(Build(), build, 10)


def test_what_the_gm_granted_may_be_kept_but_not_added_to():
    check_spending(Build((6, 4, 3)), Build((6, 4, 2)), 10)
    with pytest.raises(Refusal):
        check_spending(Build((6, 4, 3)), Build((6, 4, 4)), 10)
