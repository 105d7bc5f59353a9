import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.fairness import Finding, chance_of, finding, spread_of, tail

# Critical values of chi-square by degrees of freedom, at 0.05, 0.01 and 0.001.
CRITICAL = {
    1: (3.841, 6.635, 10.828),
    2: (5.991, 9.210, 13.816),
    5: (11.070, 15.086, 20.515),
    10: (18.307, 23.209, 29.588),
    19: (30.144, 36.191, 43.820),
    100: (124.342, 135.807, 149.449),
}


@pytest.mark.parametrize("freedom", CRITICAL)
def test_the_tail_matches_the_tables(freedom):
    found = [tail(value, freedom) for value in CRITICAL[freedom]]
    assert found == pytest.approx([0.05, 0.01, 0.001], rel=1e-3)


@given(st.floats(0, 1e7), st.floats(0, 100), st.integers(1, 500))
def test_the_tail_is_a_chance_that_only_falls(value, more, freedom):
    assert 0 <= tail(value + more, freedom) <= tail(value, freedom) + 1e-9 <= 1 + 1e-9


def test_a_worked_example():
    spread = spread_of(6, dict(enumerate([5, 8, 9, 8, 10, 20], 1)))
    assert spread.chi_square == pytest.approx(13.4)
    assert chance_of([spread]) == pytest.approx(0.0199, abs=1e-4)
    assert [finding(0.0199, tests) for tests in (1, 5)] == [Finding.UNUSUAL, Finding.STREAKY]


@given(st.integers(2, 1000))
def test_a_die_that_showed_every_face_once_is_perfectly_even(sides):
    spread = spread_of(sides, dict.fromkeys(range(1, sides + 1), 1))
    assert [band.rolled for band in spread.bands] == [band.expected for band in spread.bands]


def test_too_few_rolls_are_not_judged():
    assert chance_of([spread_of(6, {6: 29}), spread_of(20, {1: 99})]) is None
    assert chance_of([spread_of(6, {6: 30})]) < 1e-6


def test_a_table_of_fair_dice_is_seldom_accused():
    source = random.Random(1)

    def accused():
        players = [spread_of(6, Counter(source.choices(range(1, 7), k=90))) for _ in range(5)]
        found = {finding(chance_of([spread]), 5) for spread in players}
        return bool(found & {Finding.UNUSUAL, Finding.SUSPECT})

    assert 25 < sum(accused() for _ in range(1000)) < 70
