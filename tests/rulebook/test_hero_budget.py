import pytest

from rulebook.hero_budget import Build, check_spending
from rulebook.refusal import Refusal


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
