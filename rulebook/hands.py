"""What one character brings to a roll, and how many dice of each kind that makes."""

from dataclasses import dataclass
from math import ceil

from rulebook.dice import Kind
from rulebook.magic import Magic
from rulebook.refusal import Refusal, gettext_noop

SPECIALTY_DICE = 2
DIRECT_DAMAGE_DICE = 2


@dataclass(frozen=True, slots=True)
class Hand:
    current: int
    specialty: bool = False
    gear: int = 0
    lucky_shot: bool = False
    borrowed: int = 0
    halved: bool = False  # lost tools, a poor weapon, or both
    hopeless: bool = False
    no_fit: bool = False
    penalty: int = 0
    spell: Magic | None = None  # with `current` as the dice that the caster chose
    swayed: bool = False  # resisting a spell that sways


def kinds_in(hand: Hand) -> list[Kind]:
    """One for each die."""
    if hand.hopeless:
        return []
    luck = [Kind.LUCKY] * hand.lucky_shot
    if hand.no_fit:
        kinds = [Kind.CLICHE, *luck]
    elif hand.current < 1:
        raise Refusal(gettext_noop("That Cliché has no dice left. Choose another."))
    else:
        kinds = [Kind.CLICHE] * ceil(hand.current / (3 if hand.swayed else 2 if hand.halved else 1))
        kinds += [Kind.SPECIALTY] * (SPECIALTY_DICE * hand.specialty) + [Kind.GEAR] * hand.gear
        kinds += luck + [Kind.BORROWED] * hand.borrowed
    kinds += [Kind.SPELL] * (DIRECT_DAMAGE_DICE * (hand.spell is Magic.DIRECT))
    return kinds[min(hand.penalty, len(kinds) - 1) :]
