"""Dice in the players' own notation, and every way that they can fall."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from hypothesis import strategies as st

from rulebook.dice import Die, DieKind, laid_out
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


def falls(reader, die, longest):
    """Each with its chance, but for runs of more than `longest` sixes."""
    again = die.explodes or (reader.rolls_sixes_again and die.kind is not DieKind.APART)
    for face in range(1, die.sides + 1):
        if not (again and face == 6):
            yield replace(die, face=face), Fraction(1, die.sides)
    for sixes in range(longest if again else 0):
        for end in range(1, 6):
            yield replace(die, face=6, chain=(6,) * sixes + (end,)), Fraction(1, 6 ** (sixes + 2))


def every_throw(reader, pool, longest=10, alike=None):
    """Each with its chance. One throw stands for all that are `alike`: those of the same values."""
    alike = alike or (lambda dice: tuple(reader.faces(Side(dice))))
    throws = {(): Fraction(1)}
    for die in pool:
        examples, so_far, throws = {}, throws, defaultdict(Fraction)
        for fallen, chance in falls(reader, die, longest):
            for dice, times in so_far.items():
                dice = laid_out([*dice, fallen])
                throws[examples.setdefault(alike(dice), dice)] += times * chance
    return [(Side(dice), chance) for dice, chance in throws.items()]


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
