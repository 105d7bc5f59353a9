from collections import defaultdict
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook import combat
from rulebook.dice import Die, laid_out, throw
from rulebook.magic import Magic
from rulebook.pools import Hand, pool_of
from rulebook.presets import PRESETS
from rulebook.readings import READINGS
from rulebook.rules import Rules
from rulebook.sides import Side, Unanswered
from rulebook.verdicts import Verdict, Why
from tests.rulebook.tables import questions_for, read_out, results
from tests.rulebook.throws import casting_teams, every_throw, showing, side, teams

WARHAMMER = PRESETS["warhammer"].rules


def grim(rules):
    return replace(rules, killing_blow=True, gore=True)


@settings(max_examples=400)
@given(
    st.sampled_from([grim(preset.rules) for preset in PRESETS.values()]),
    teams,
    teams,
    st.randoms(),
    st.sampled_from([(1, 0), (0, 1), (1, 1)]),
)
def test_real_dice_come_out_as_the_servers_would(rules, ours, theirs, random, real):
    pools = (pool_of(rules, team, gore=True) for team in (ours, theirs))
    thrown = [Side(rules.reader.throw(pool, lambda n: random.randint(1, n))) for pool in pools]
    assert read_out(rules, thrown, real)[0] == results(rules, thrown)


@pytest.mark.parametrize(
    ("ours", "theirs", "rules", "asked"),
    [
        ("6 3 1", "5 5", Rules(), ["face0"]),
        ("5 3 1", "5 4", Rules(), ["face0", "face1"]),
        ("5 4 1", "5 4", Rules(), ["face0", "face1"]),
        ("1 1 1", "1 1", Rules(), ["face0"]),
        ("5 3r 1", "4", grim(Rules()), ["face0", "gore0"]),
        ("3 3r 1", "4", grim(Rules()), ["face0"]),
        ("5r", "4", grim(Rules()), ["face0"]),
        ("4 4 3 1", "6 2", WARHAMMER, ["face0", "count0"]),
        ("4 4 3 1", "4 4 2", WARHAMMER, ["face0", "count0", "face2"]),
        ("5 3 3 3", "6 2", Rules(reading="best-set"), ["set0", "count0"]),
        ("5 3 3", "6 2", Rules(reading="best-set"), ["set0", "count0", "face0"]),
        ("4 4 3 1", "4 4 2", Rules(reading="best-set"), ["set0", "count0", "face0", "face2"]),
        ("4", "4", Rules(reading="best-set"), ["set0"]),
        ("5 3 1", "4 4", Rules(reading="sum"), ["total0"]),
        ("5 3 1", "4 4", grim(Rules(reading="sum")), ["total0", "face0"]),
        ("6r 3 1", "4 4", grim(Rules(reading="sum")), ["total0", "gore0"]),
        ("3 3 1", "4", grim(Rules(reading="sum")), ["total0"]),
        ("6 6 4", "4", grim(Rules(reading="sum")), ["total0"]),
        ("5r", "4", grim(Rules(reading="sum")), ["total0"]),
    ],
)
def test_only_what_the_verdict_needs_is_asked(ours, theirs, rules, asked):
    assert questions_for(rules, side(ours), side(theirs)) == asked


@pytest.mark.slow
@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize(
    "hands",
    [
        [Hand(2, marked=True)],
        [Hand(1), Hand(1, helps=True, marked=True)],
        [Hand(1, no_fit=True, lucky_shot=True)],
        [Hand(2, spell=Magic.COMBAT)],
        [Hand(1), Hand(1, helps=True, spell=Magic.COMBAT)],
    ],
    ids=["marked", "helper", "no-fit", "caster", "casting-helper"],
)
def test_no_question_is_put_whose_answer_is_already_certain(reading, hands):
    rules = grim(Rules(reading=reading, magic=True))
    throws = every_throw(rules.reader, pool_of(rules, hands, gore=True), longest=2, alike=tuple)
    for foe in map(side, ("1", "6 2")):
        answers = defaultdict(set)
        for thrown, _ in throws:
            asked = [(q.key, answer) for q, answer in read_out(rules, [thrown, foe])[1]]
            for place, (key, answer) in enumerate(asked):
                answers[(*asked[:place], key)].add(answer)
                if key == "total0" and rules.reader.rolls_sixes_again and answer > 2:
                    break  # a longer run of sixes than those tried could make it too
        assert [told for told, found in answers.items() if len(found) == 1] == []


def test_with_no_fitting_cliche_the_question_is_six_or_not():
    real = Side(pool_of(Rules(), [Hand(1, no_fit=True)]), True)
    with pytest.raises(Unanswered) as need:
        combat.settle(grim(Rules()), real, side("2"), showing())
    assert need.value.question.options == (0, 6)


@settings(max_examples=400)
@given(
    casting_teams,
    casting_teams,
    st.randoms(use_true_random=False),
    st.sampled_from([(1, 0), (1, 1)]),
)
def test_real_spells_come_out_as_the_servers_would(ours, theirs, random, real):
    rules, sixes = WARHAMMER, iter([6] * 6)

    def face(sides):
        return next(sixes, 1) if random.random() < 0.4 else random.randint(1, 5)

    thrown = [Side(throw(pool_of(rules, team, gore=True), face)) for team in (ours, theirs)]
    assert read_out(rules, thrown, real)[0] == results(rules, thrown)


def test_a_funky_helpers_nine_is_read_as_a_six():
    rules = Rules(dice="funky", teams="leader")
    ours = Side(laid_out([Die(sides=8, face=4), Die(sides=12, face=9, six_only=True, owner=1)]))
    [(question, answer)] = read_out(rules, [ours, side("5")])[1]
    assert (question.options, answer) == (tuple(range(1, 9)), 6)
    assert "pale" in question.prompt


@pytest.mark.parametrize(
    ("base", "hands", "answers", "told", "verdict"),
    [
        ("darkworm", [Hand(3)], {"face0": 6, "face1": 1}, [6, 1, 1], Verdict(1, Why.HIGHER, 1)),
        (
            "darkworm",
            [Hand(1), Hand(1, no_fit=True)],
            {"face0": 6, "face1": 0},
            [6],
            Verdict(1, Why.RAN_OUT, 1),
        ),
        (
            "warhammer",
            [Hand(3, spell=Magic.COMBAT), Hand(1)],
            {"face0": 6, "count0": 1, "sixes0": 1, "more0": 1, "face2": 4},
            [6, 6, 4],
            Verdict(0, Why.HIGHER, 2, (12, 12)),
        ),
    ],
)
def test_answers_that_the_first_release_stored_read_the_same(base, hands, answers, told, verdict):
    rules = PRESETS[base].rules
    real = Side(pool_of(rules, hands), True, answers)
    assert rules.reader.told(real) == told
    assert rules.reader.compare(real, side("6 6 3")) == verdict
