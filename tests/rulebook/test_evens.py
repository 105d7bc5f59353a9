from dataclasses import astuple, replace

import icepool
import pytest

from rulebook import combat, duels
from rulebook.magic import Magic
from rulebook.pools import Hand, pool_of
from rulebook.presets import PRESETS
from rulebook.sides import Side
from rulebook.verdicts import Verdict, Why
from tests.rulebook.tables import questions_for
from tests.rulebook.throws import showing, side

rules = PRESETS["evens-up"].rules


def thrown(hands, faces):
    return Side(rules.reader.throw(pool_of(rules, hands), showing(*map(int, faces.split()))))


@pytest.mark.parametrize(
    ("hands", "faces", "score"),
    [
        ([Hand(3)], "5 3 1", 0),
        ([Hand(3)], "4 2 1", 2),
        ([Hand(1)], "6 3", 1),
        ([Hand(2)], "6 6 4 2", 4),
        ([Hand(1), Hand(2, helps=True)], "2 4 2", 1),
        ([Hand(1), Hand(1, helps=True)], "1 6 4", 1),
        ([Hand(1), Hand(1, helps=True)], "1 6 6 2", 2),
        ([Hand(1, no_fit=True)], "4", 0),
    ],
)
def test_evens_count_and_sixes_are_rolled_again(hands, faces, score):
    assert rules.reader.score(thrown(hands, faces)) == score


def test_equal_counts_are_a_stand_off_whatever_the_faces():
    assert rules.reader.compare(side("5 4"), side("2")) == Verdict(None, Why.EQUAL, 0, (1, 1))


def test_a_casters_sixes_let_chaos_in_and_the_even_that_ends_them_still_counts():
    caster = thrown([Hand(2, spell=Magic.COMBAT)], "6 6 4 1")
    assert (rules.reader.score(caster), rules.reader.sixes(caster, 0)) == (3, 2)
    assert questions_for(rules, caster, side("2")) == ["sixes0", "more0", "total0"]


def test_a_killing_blow_needs_a_six_and_not_just_evens():
    deadly, six = replace(rules, killing_blow=True), thrown([Hand(2)], "6 1 1")
    assert combat.settle(deadly, six, side("1"), showing(6)).blow.loss == 3
    assert combat.settle(deadly, side("4 4"), side("1"), showing()).blow.loss == 1
    assert questions_for(deadly, six, side("1")) == ["total0", "face0"]
    assert questions_for(deadly, thrown([Hand(1)], "6 2"), side("1")) == ["total0"]


def test_endless_sixes_leave_the_odds_well_within_one_in_a_million():
    assert astuple(duels.exchange(rules, 1, 1)) == pytest.approx((2 / 7, 3 / 7, 2 / 7), abs=1e-9)
    die = icepool.Die([0, 1, 0, 1, 0, 1 + icepool.Again], again_depth=14)
    wins = (30 @ die > 29 @ die).probability(True)
    assert duels.exchange(rules, 30, 29).win == pytest.approx(wins, abs=1e-9)
