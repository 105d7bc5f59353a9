"""What one character brings to a roll, and how many dice of each kind that makes."""

from dataclasses import dataclass
from math import ceil

from rulebook.dice import DieKind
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


def kinds_in(hand: Hand) -> list[DieKind]:
    """One for each die."""
    if hand.hopeless:
        return []
    luck = [DieKind.LUCKY] * hand.lucky_shot
    if hand.no_fit:
        kinds = [DieKind.CLICHE, *luck]
    elif hand.current < 1:
        raise Refusal(gettext_noop("That Cliché has no dice left. Choose another."))
    else:
        divisor = 3 if hand.swayed else 2 if hand.halved else 1
        kinds = [DieKind.CLICHE] * ceil(hand.current / divisor)
        kinds += [DieKind.SPECIALTY] * (SPECIALTY_DICE * hand.specialty)
        kinds += [DieKind.GEAR] * hand.gear + luck + [DieKind.BORROWED] * hand.borrowed
    kinds += [DieKind.SPELL] * (DIRECT_DAMAGE_DICE * (hand.spell is Magic.DIRECT))
    return kinds[min(hand.penalty, len(kinds) - 1) :]
