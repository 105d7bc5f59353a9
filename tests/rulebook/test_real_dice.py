from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulebook.rulesets import RULESETS, Options

from rulebook import combat
from rulebook.dice import throw
from rulebook.pools import Hand
from rulebook.sides import Ask, Side, Unanswered
from tests.rulebook.throws import casting_teams, showing, side, teams

GRIM = Options(killing_blow=True, gore=True)


def truth(question, on_the_table):
    thrown = [die for die in on_the_table.dice if die.face == on_the_table.face(0)]
    casters = [die for die in thrown if die.owner == question.place]
    return {
        Ask.FACE: on_the_table.face(question.place),
        Ask.GORE: on_the_table.gore(),
        Ask.COUNT: len(thrown),
        Ask.SIXES: len(casters),
        Ask.MORE: sum(die.chain.count(6) for die in casters),
    }[question.ask]


def play(rules, options, thrown, real):
    """Settles an exchange with someone reading real dice truthfully, and notes the questions."""
    blank = [tuple(replace(die, face=0, chain=()) for die in one.dice) for one in thrown]
    sides = [Side(blank[n], True, by_sets=rules.by_sets) if real[n] else thrown[n] for n in (0, 1)]
    asked = []
    for _ in range(50):
        try:
            assert [[s.sixes(n) for n in (0, 1)] for s in sides] == [
                [s.sixes(n) for n in (0, 1)] for s in thrown
            ]
            return combat.settle(rules, options, *sides, lambda sides: 5), asked
        except Unanswered as need:
            n, question = int(need.side is not sides[0]), need.question
            assert truth(question, thrown[n]) in question.options
            asked.append(question.key)
            answers = {**sides[n].answers, question.key: truth(question, thrown[n])}
            sides[n] = replace(sides[n], answers=answers)
    raise AssertionError("the questions never end")


@settings(max_examples=400)
@given(
    st.sampled_from(list(RULESETS.values())),
    teams,
    teams,
    st.randoms(),
    st.sampled_from([(1, 0), (0, 1), (1, 1)]),
)
def test_real_dice_come_out_as_the_servers_would(rules, ours, theirs, random, real):
    thrown = [
        Side(throw(rules.pool(t, gore=True), lambda n: random.randint(1, n)))
        for t in (ours, theirs)
    ]
    assert play(rules, GRIM, thrown, real)[0] == combat.settle(
        rules, GRIM, *thrown, lambda sides: 5
    )


@pytest.mark.parametrize(
    ("ours", "theirs", "options", "asked"),
    [
        ("6 3 1", "5 5", Options(), ["face0"]),
        ("5 3 1", "5 4", Options(), ["face0", "face1"]),
        ("5 4 1", "5 4", Options(), ["face0", "face1"]),
        ("1 1 1", "1 1", Options(), ["face0"]),
        ("5 3r 1", "4", GRIM, ["face0", "gore0"]),
        ("3 3r 1", "4", GRIM, ["face0"]),
        ("5r", "4", GRIM, ["face0"]),
    ],
)
def test_only_what_the_verdict_needs_is_asked(ours, theirs, options, asked):
    assert play(RULESETS["darkworm"], options, [side(ours), side(theirs)], (1, 0))[1] == asked


def test_with_no_fitting_cliche_the_question_is_six_or_not():
    rules = RULESETS["darkworm"]
    with pytest.raises(Unanswered) as need:
        combat.settle(
            rules, GRIM, Side(rules.pool([Hand(1, no_fit=True)]), True), side("2"), showing()
        )
    assert need.value.question.options == (0, 6)


@settings(max_examples=400)
@given(
    casting_teams,
    casting_teams,
    st.randoms(use_true_random=False),
    st.sampled_from([(1, 0), (1, 1)]),
)
def test_real_spells_come_out_as_the_servers_would(ours, theirs, random, real):
    rules, sixes = RULESETS["warhammer"], iter([6] * 6)

    def face(sides):
        return next(sixes, 1) if random.random() < 0.4 else random.randint(1, 5)

    thrown = [Side(throw(rules.pool(team, gore=True), face)) for team in (ours, theirs)]
    assert play(rules, GRIM, thrown, real)[0] == combat.settle(
        rules, GRIM, *thrown, lambda sides: 5
    )


def test_the_highest_die_asks_for_the_best_face_and_how_many():
    thrown = [side("4 4 3 1"), side("6 2")]
    assert play(RULESETS["warhammer"], Options(), thrown, (1, 0))[1] == ["face0", "count0"]
