from collections import Counter, defaultdict
from dataclasses import astuple
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rulebook.dice import compared
from rulebook.readings.base import UNREAD
from rulebook.sides import Side
from tests.rulebook.mixes import mixes, playable, pools, refusal_of
from tests.rulebook.tables import read_out, results
from tests.rulebook.throws import every_throw


def rolled_again(rules, pool):
    return sum(die.explodes or rules.reader.rolls_sixes_again for die in compared(pool))


def by_score(reader, pool):
    found = defaultdict(list)
    for thrown, chance in every_throw(reader, pool):
        found[reader.score(thrown)].append((thrown, chance))
    return found


def counted_odds(reader, ours, theirs):
    """Where the scores differ, one pair of throws stands for all."""
    won = Counter()
    for (a, first), (b, second) in product(ours.items(), theirs.items()):
        if a != b:
            first, second = ([(t[0][0], sum(p for _, p in t))] for t in (first, second))
        for (one, p), (other, q) in product(first, second):
            won[reader.compare(one, other).winner] += p * q
    return won[0], won[None], won[1]


@settings(max_examples=150)
@given(mixes, st.data())
def test_a_mix_is_refused_with_a_reason_or_its_odds_equal_a_count_of_every_throw(rules, data):
    if reason := refusal_of(rules):
        assert "cannot go with" in reason
        assert rules.dice != "pool"
        return
    first, second = (data.draw(pools(rules, members=2, rating=2)) for _ in range(2))
    endless = [rolled_again(rules, pool) for pool in (first, second)]
    assume(max(endless) <= 3 and sum(endless) <= 4)
    reader = rules.reader
    ours, theirs = by_score(reader, first), by_score(reader, second)
    close = (lambda exact: pytest.approx(exact, abs=2e-7)) if any(endless) else (lambda x: x)
    assert astuple(reader.odds(first, second)) == close(counted_odds(reader, ours, theirs))
    for difficulty in (1, 2, 5, 6, 7, 13):
        passes = sum(p for score, throws in ours.items() if score >= difficulty for _, p in throws)
        assert reader.chance_to_meet(first, difficulty) == close(passes)


def loaded(random):
    """Dice that often tie, and often show 6."""
    usual, sixes = random.randint(1, 5), iter([6] * 8)

    def face(sides):
        luck = random.random()
        chosen = usual if luck < 0.4 else next(sixes, 1) if luck < 0.65 else 0
        return min(chosen, sides) or random.randint(1, sides)

    return face


@settings(max_examples=500)
@given(playable, st.data(), st.randoms(), st.sampled_from([(1, 0), (0, 1), (1, 1)]))
def test_real_dice_agree_with_thrown_dice_under_any_mix(rules, data, random, real):
    reader, face = rules.reader, loaded(random)
    thrown = [Side(reader.throw(data.draw(pools(rules)), face)) for _ in range(2)]
    found, _, sides = read_out(rules, thrown, real)
    assert found == results(rules, thrown)
    for told, whole in zip(sides, thrown, strict=True):
        if told.real:
            values = reader.told(told)
            assert Counter(values) <= Counter(reader.faces(whole))
            if found[0].verdict.scores:
                assert reader.tally(told).values == reader.tally(whole).values
            marks = reader.marks(told, [*values, UNREAD], found[0].verdict, won=True)
            assert len(marks) == len(values) + 1
