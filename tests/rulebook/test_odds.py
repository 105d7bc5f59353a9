import json
import random
from collections import Counter
from dataclasses import asdict, replace
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from rulebook.rulesets import RULESETS, Options

from highdie import cli
from rulebook import combat, odds
from rulebook.dice import laid_out, throw
from rulebook.pools import Hand
from rulebook.sides import Side
from tests.rulebook.throws import teams


def every_throw(pool):
    for faces in product(*(range(1, die.sides + 1) for die in pool)):
        yield Side(laid_out(replace(die, face=face) for die, face in zip(pool, faces, strict=True)))


@pytest.mark.parametrize("key", RULESETS)
def test_contests_equal_the_table(key, odds_table):
    rules, rows = RULESETS[key], [row for row in odds_table["contest"] if row["rules"] == key]
    assert len(rows) == 36
    for row in rows:
        a, b = row["dice"], row["against"]
        found = asdict(rules.odds(rules.pool([Hand(a)]), rules.pool([Hand(b)])))
        found["fight"] = odds.to_the_end(a, b, rules.rounds, Fraction)
        assert found == {name: row[name] for name in found}
        assert odds.to_the_end(a, b, rules.rounds, float) == pytest.approx(row["fight"])


def test_checks_equal_the_table(odds_table):
    assert len(odds_table["check"]) == 36
    for row in odds_table["check"]:
        pool = RULESETS[row["rules"]].pool([Hand(row["dice"])])
        assert odds.chance_to_meet(pool, row["difficulty"]) == row["win"]


@settings(max_examples=60)
@given(st.sampled_from(list(RULESETS.values())), teams, teams)
def test_any_pools_agree_with_the_resolver_on_every_throw(rules, ours, theirs):
    first, second = rules.pool(ours), rules.pool(theirs)
    throws = prod(die.sides for die in first + second)
    assume(throws <= 8000)
    pairs = product(every_throw(first), every_throw(second))
    won = Counter(rules.compare(*pair).winner for pair in pairs)
    assert rules.odds(first, second) == odds.Odds(*(Fraction(won[w], throws) for w in (0, None, 1)))
    passes = [rules.passes(side, 5) for side in every_throw(first)]
    assert odds.chance_to_meet(first, 5) == Fraction(sum(passes), len(passes))


def test_icepool_agrees_on_larger_pools():
    rules = RULESETS["darkworm"]
    ours, theirs = (icepool.d6.pool(count).expand() for count in (7, 8))
    wins = icepool.map(lambda a, b: a[::-1] > b[::-1], ours, theirs, star=False).probability(True)
    assert rules.odds(rules.pool([Hand(7)]), rules.pool([Hand(8)])).win == wins


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_duels_played_out_by_the_resolver_agree(rules):
    source, wins, duels = random.Random(7), 0, 2000

    def face(sides):
        return source.randint(1, sides)

    for _ in range(duels):
        dice = [4, 3]
        while min(dice) > 0:
            sides = [Side(throw(rules.pool([Hand(count)]), face)) for count in dice]
            outcome = combat.settle(rules, Options(), *sides, face)
            if outcome.verdict.winner is not None:
                dice[1 - outcome.verdict.winner] -= outcome.blow.loss
        wins += dice[0] > 0
    assert wins / duels == pytest.approx(odds.to_the_end(4, 3, rules.rounds, float), abs=0.03)


def test_the_command_prints_fractions(capsys):
    cli.main(["odds", "--rules", "no-pool", "2", "3", "--json"])
    expected = {"win": "1/4", "draw": "1/6", "lose": "7/12", "fight": "187/1200"}
    assert json.loads(capsys.readouterr().out) == expected
    cli.main(["odds", "1", "1"])
    assert "41.67%" in capsys.readouterr().out


@pytest.mark.parametrize("rating", ["0", "31", "two", "2.5"])
def test_the_command_refuses_a_bad_rating(rating, capsys):
    with pytest.raises(SystemExit):
        cli.main(["odds", rating, "3"])
    assert "from 1 to 30" in capsys.readouterr().err
