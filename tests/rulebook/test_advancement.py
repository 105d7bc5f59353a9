from hypothesis import given
from hypothesis import strategies as st

from rulebook.advancement import advances


@given(st.lists(st.integers(1, 30), min_size=1, max_size=8))
def test_one_odd_die_spoils_all_even_and_it_takes_a_majority_to_spoil_half(faces):
    odd = len([face for face in faces if face % 2])
    assert advances("all-even", faces) == (odd == 0)
    assert advances("half-even", faces) == (odd <= len(faces) - odd)
