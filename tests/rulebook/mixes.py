"""Any mix of the parts, and the pools that it can make."""

from dataclasses import replace

from hypothesis import strategies as st

from rulebook.cliches import FUNKY_SIDES
from rulebook.magic import Magic
from rulebook.parts import PARTS
from rulebook.pools import Hand, leader_among, pool_of
from rulebook.presets import PRESETS
from rulebook.refusal import Refusal


def _values(part):
    numbers = [st.integers(part.numbers[0], part.numbers[-1])] if part.numbers else []
    return st.one_of(*map(st.just, part.choices), *numbers)


def refusal_of(rules):
    try:
        rules.check()
    except Refusal as refusal:
        return str(refusal)
    return ""


def _sometimes(one_in):
    return st.sampled_from([False] * (one_in - 1) + [True])


mixes = st.builds(
    replace,
    st.sampled_from([preset.rules for preset in PRESETS.values()]),
    **{key: _values(part) for key, part in PARTS.items()},
)
playable = mixes.map(lambda rules: replace(rules, dice="pool") if refusal_of(rules) else rules)


@st.composite
def pools(draw, rules, members=3, rating=3):
    hand = st.builds(
        Hand,
        current=st.integers(1, rating),
        sides=st.sampled_from(FUNKY_SIDES[:3] if rules.funky else [6]),
        spell=st.sampled_from([None, Magic.COMBAT] if rules.magic else [None]),
        hopeless=_sometimes(10),
        no_fit=_sometimes(5),
        lent=_sometimes(6) if rules.lent_dice else st.just(False),
        marked=_sometimes(3),
    )
    hands = draw(st.lists(hand, min_size=1, max_size=members))
    if rules.has_leaders:
        leader = leader_among(hands, [False] * len(hands))
        hands = [replace(one, helps=place != leader) for place, one in enumerate(hands)]
    return pool_of(rules, hands, gore=rules.gore)
