"""Dice in the players' own notation."""

from hypothesis import strategies as st

from rulebook.dice import Die, laid_out
from rulebook.magic import Magic
from rulebook.pools import Hand
from rulebook.sides import Side


def side(faces, **traits):
    """`side("6 4r 1")`, where r marks the red die."""
    dice = [Die(face=int(f.rstrip("r")), gore=f.endswith("r"), **traits) for f in faces.split()]
    return Side(laid_out(dice))


def showing(*faces):
    left = list(faces)
    return lambda sides: left.pop(0)


hands = st.builds(
    Hand,
    current=st.integers(1, 3),
    lucky_shot=st.booleans(),
    halved=st.booleans(),
    hopeless=st.sampled_from([False] * 7 + [True]),
    no_fit=st.sampled_from([False] * 3 + [True]),
)
teams = st.lists(hands, min_size=1, max_size=2)
casting_teams = st.lists(
    st.builds(Hand, st.integers(1, 3), spell=st.sampled_from([None, *Magic])),
    min_size=1,
    max_size=2,
)
