from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import combat
from rulebook.advancement import advances
from rulebook.dice import throw
from rulebook.pools import Hand, pool_of
from rulebook.presets import PRESETS
from rulebook.refusal import Refusal
from rulebook.sides import Side
from rulebook.verdicts import Verdict, Why
from tests.rulebook.throws import showing, side, teams

rules, no_pool = PRESETS["darkworm"].rules, PRESETS["no-pool"].rules
faces = st.lists(st.sampled_from("123456")).map(" ".join)
GRIM = replace(rules, killing_blow=True, gore=True, gore_finisher=True)


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (side("6 2 1"), side("5 5 5 5"), Verdict(0, Why.HIGHER, 0)),
        (side("6 4 2"), side("6 4 3"), Verdict(1, Why.HIGHER, 2)),
        (side("6 4 1"), side("6 4"), Verdict(0, Why.RAN_OUT, 2)),
        (side("5 3"), side("3 5"), Verdict(None, Why.STAND_OFF, 2)),
        (side("4 4"), side("6 1"), Verdict(1, Why.HIGHER, 0)),
        (side("5", six_only=True), side("1"), Verdict(1, Why.RAN_OUT, 0)),
        (side("6", six_only=True), side("5 5"), Verdict(0, Why.HIGHER, 0)),
        (side(""), side("1"), Verdict(1, Why.RAN_OUT, 0)),
        (side(""), side("5", six_only=True), Verdict(None, Why.STAND_OFF, 0)),
    ],
)
def test_combat_table(first, second, verdict):
    assert rules.reader.compare(first, second) == verdict


@pytest.mark.parametrize(
    ("rolled", "difficulty", "passed"),
    [
        (side("4 1"), 4, True),
        (side("3 3 3"), 4, False),
        (side("5"), 5, True),
        (side("5 5"), 6, False),
        (side("5", six_only=True), 4, False),
        (side("6", six_only=True), 6, True),
        (side(""), 4, False),
    ],
)
def test_the_highest_die_must_meet_the_difficulty(rolled, difficulty, passed):
    assert (rules.reader.score(rolled) >= difficulty) is passed


@pytest.mark.parametrize(
    ("hand", "kinds", "sides"),
    [
        (Hand(4), "cccc", [8]),
        (Hand(3), "ccc", [6]),
        (Hand(1), "c", [2]),
        (Hand(8), "cccccccc", [16]),
        (Hand(4, specialty=True), "ccccss", [12]),
        (Hand(3, halved=True), "cc", [4]),
        (Hand(3, True, gear=1, lucky_shot=True, borrowed=2, halved=True), "ccssglbb", [16]),
        (Hand(2, gear=1, penalty=1), "cg", [4]),
        (Hand(1, penalty=3), "c", [2]),
        (Hand(4, True, gear=3, lucky_shot=True, hopeless=True), "", []),
        (Hand(4, True, gear=3, no_fit=True), "c", [6]),
        (Hand(0, no_fit=True, lucky_shot=True), "cl", [6, 6]),
    ],
)
def test_building_a_pool(hand, kinds, sides):
    assert "".join(die.kind[0] for die in pool_of(rules, [hand])) == kinds
    assert [die.sides for die in pool_of(no_pool, [hand])] == sides
    assert all(
        die.six_only == hand.no_fit for die in pool_of(rules, [hand]) + pool_of(no_pool, [hand])
    )


def test_specialty_dice_cannot_be_rolled_at_zero():
    with pytest.raises(Refusal, match="no dice left"):
        pool_of(rules, [Hand(0, specialty=True)])


def test_a_side_holds_two_hundred_dice():
    assert len(pool_of(rules, [Hand(20)] * 10)) == 200
    with pytest.raises(Refusal, match="201 dice on one side"):
        pool_of(rules, [Hand(20)] * 10 + [Hand(1)])


@pytest.mark.parametrize(("die", "loss"), [(1, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_killing_blow(die, loss):
    assert combat.settle(GRIM, side("5 5"), side("6 1"), showing(die)).blow.loss == loss


def test_no_killing_blow_without_a_six_or_the_option():
    assert combat.settle(GRIM, side("5 5"), side("1"), showing()).blow.loss == 1
    assert combat.settle(rules, side("6"), side("1"), showing()).blow.loss == 1
    assert combat.settle(GRIM, side("6"), side("6"), showing()).blow.loss == 0


def test_a_heavy_hit_on_a_team_falls_on_one():
    assert combat.victim_among([2, 4, 4], named=0) == 0
    assert combat.victim_among([2, 4, 4]) == 1
    assert combat.losses(rules, 3, victim=1, loss=3) == [1, 3, 1]


def test_one_die_a_side_is_red_and_only_the_winners_is_read():
    assert [die.gore for die in pool_of(rules, [Hand(2), Hand(1)], gore=True)] == [
        True,
        False,
        False,
    ]
    assert combat.settle(GRIM, side("5 2r"), side("4r 4"), showing()).gore == 2


@pytest.mark.parametrize(
    ("face", "dice", "options", "level"),
    [
        (2, 1, GRIM, 5),
        (6, 1, GRIM, 7),
        (2, 2, GRIM, 2),
        (2, 1, replace(rules, gore=True), 2),
        (0, 1, GRIM, 0),
    ],
)
def test_the_finishing_hit_adds_three(face, dice, options, level):
    assert combat.gore_level(options, face, dice) == level


def test_no_pool_keeps_its_gore_die_apart_and_strikes_on_six_or_more():
    def rolled(rating, *shown):
        return Side(throw(pool_of(no_pool, [Hand(rating)], gore=True), showing(*shown)))

    assert no_pool.reader.compare(rolled(4, 3, 6), rolled(2, 3, 1)).winner is None
    outcome = combat.settle(
        replace(GRIM, dice="one-die"), rolled(4, 7, 2), rolled(2, 4, 6), showing(6)
    )
    assert (outcome.verdict.winner, outcome.blow.loss, outcome.gore) == (0, 3, 2)


@pytest.mark.parametrize("rating", range(1, 6))
def test_advancement_needs_half_the_dice_even(rating, odds_table):
    throws = list(product(range(1, 7), repeat=rating))
    [expected] = [row["advances"] for row in odds_table["advancement"] if row["rating"] == rating]
    assert sum(advances(rules.advancement, faces) for faces in throws) == expected * len(throws)


@given(st.sampled_from([preset.rules for preset in PRESETS.values()]), teams, teams, st.randoms())
def test_swapping_sides_swaps_the_winner(rules, ours, theirs, random):
    first, second = (
        Side(throw(pool_of(rules, t), lambda n: random.randint(1, n))) for t in (ours, theirs)
    )
    swapped = {0: 1, 1: 0, None: None}[rules.reader.compare(first, second).winner]
    assert rules.reader.compare(second, first).winner == swapped


@given(faces, faces, st.integers(1, 6))
def test_an_extra_die_never_hurts(ours, theirs, extra):
    worth = {1: 0, None: 1, 0: 2}
    before, after = (rules.reader.compare(side(f), side(theirs)) for f in (ours, f"{ours} {extra}"))
    assert worth[after.winner] >= worth[before.winner]
