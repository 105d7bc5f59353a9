from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook import combat
from rulebook.dice import throw
from rulebook.hands import Hand
from rulebook.rulesets import RULESETS, Options
from rulebook.sides import Ask, Side, Unanswered
from tests.rulebook.throws import showing, side, teams

GRIM = Options(killing_blow=True, gore=True)


def truth(question, on_the_table):
    return on_the_table.gore() if question.ask is Ask.GORE else on_the_table.face(question.place)


def play(rules, options, thrown, real):
    """Settles an exchange with someone reading real dice truthfully, and notes the questions."""
    blank = [tuple(replace(die, face=0) for die in one.dice) for one in thrown]
    sides = [Side(blank[n], real=True) if real[n] else thrown[n] for n in (0, 1)]
    asked = []
    for _ in range(50):
        try:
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
