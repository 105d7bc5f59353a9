from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.foes import read_foe
from rulebook.cliches import FUNKY_SIDES, Rated
from rulebook.hero_budget import Build, check_spending
from rulebook.refusal import Refusal
from rulebook.rules import Rules

PLAIN = Rules()
PUMPS = Rules(pumps=True, hooks_and_tales=True)
FUNKY = replace(PUMPS, dice="funky")


def build(text, rules=PLAIN, **more):
    return Build.under(rules, read_foe(text)[1], **more)


@pytest.mark.parametrize(
    ("rules", "text", "more"),
    [
        (PLAIN, "A (4), B (3), C (2), D (1)", {}),
        (PLAIN, "A (4), B (2)", {"lucky_shots": 3, "of_sidekicks": [Rated("C", 3)]}),
        (PLAIN, "A [4], B (4d30), C (2)", {"hook": "Vain"}),
        (PUMPS, "A [4], B (4)", {"hook": "Vain", "tale": "Born"}),
        (PUMPS, "A [4], B (2)", {"hook": " \n"}),
        (FUNKY, "A (3d10), B (1d30)", {}),
        (FUNKY, "A [3d10]", {"tale": "Born", "rerolls": 2}),
        (Rules(budget=6, cap=6), "A (6)", {}),
        (Rules(budget=1, sidekicks=False), "A (1)", {"of_sidekicks": [Rated("C", 9)]}),
        (Rules(budget=1, lucky_shots=False, rerolls=False), "A (1)", {"lucky_shots": 9}),
    ],
)
def test_these_spend_the_budget_exactly(rules, text, more):
    check_spending(Build(), hero := build(text, rules, **more), rules)
    assert hero.unspent(rules) == 0


@pytest.mark.parametrize(
    ("rules", "text", "more", "reason"),
    [
        (PLAIN, "A (4), B (4), C (2)", {"rerolls": 1}, "makes 11 dice, and you have 10"),
        (PLAIN, "A (5)", {}, "at most 4 dice"),
        (Rules(cap=2), "A (3)", {}, "at most 2 dice"),
        (PUMPS, "A [4], B [2]", {"hook": "Vain"}, "makes 12 dice, and you have 11"),
        (FUNKY, "A (4d12), B (2d8)", {}, "makes 64 points, and you have 60"),
    ],
)
def test_overspending_needs_the_gm(rules, text, more, reason):
    with pytest.raises(Refusal, match=reason):
        check_spending(Build(), build(text, rules, **more), rules)


def test_what_the_gm_granted_may_be_kept_but_not_added_to():
    granted = build("A (6), B (4), C (3)")
    check_spending(granted, build("A (6), B (4), C (2)"), PLAIN)
    with pytest.raises(Refusal):
        check_spending(granted, build("A (6), B (4), C (4)"), PLAIN)


cliches = st.builds(
    Rated, st.just("A"), st.integers(1, 5), st.sampled_from(FUNKY_SIDES), st.booleans()
)


@given(
    st.sampled_from([PLAIN, PUMPS, FUNKY]),
    st.lists(st.tuples(st.lists(cliches, max_size=3), st.sampled_from(["", "Vain"])), max_size=6),
)
def test_no_run_of_allowed_changes_overspends(rules, changes):
    hero = Build()
    for bought, hook in changes:
        wanted = Build.under(rules, bought, hook=hook)
        try:
            check_spending(hero, wanted, rules)
        except Refusal:
            assert wanted.unspent(rules) < 0 or wanted.dice_over(rules.cap)
        else:
            hero = wanted
        assert hero.points <= 60 + 6 * hero.stories
