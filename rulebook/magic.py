"""Schools, kinds of spell, and how much Chaos the sixes let in."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import comb

from rulebook.refusal import gettext_noop

DOOM = 6  # sixes
SCHOOLS = {
    "amethyst": (gettext_noop("Amethyst"), gettext_noop("decay, the dead and the undead")),
    "gold": (gettext_noop("Gold"), gettext_noop("metals, machines and physical forces")),
    "ruby": (gettext_noop("Ruby"), gettext_noop("blood, flame and the infernal")),
    "moss": (gettext_noop("Moss"), gettext_noop("living things, greenery and disease")),
    "amber": (gettext_noop("Amber"), gettext_noop("feelings, beasts and monsters")),
    "sapphire": (gettext_noop("Sapphire"), gettext_noop("the mind, time, the stars and the void")),
}


class Magic(StrEnum):
    DIRECT = "direct"  # combat, with direct damage to a mundane target
    COMBAT = "combat"
    SWAY = "sway"
    OTHER = "other"

    @property
    def is_combat(self) -> bool:
        return self in (Magic.DIRECT, Magic.COMBAT)


@dataclass(frozen=True, slots=True)
class ChaosOdds:
    calm: Fraction
    mishap: Fraction
    doom: Fraction


def table_for(school: str, sixes: int) -> str:
    return f"{school}-doom" if sixes >= DOOM else f"{school}-mishap-{sixes}"


def chaos_odds(dice: int) -> ChaosOdds:
    """Each die is rolled until it shows no 6, so the sixes are negative-binomial."""
    if not dice:
        return ChaosOdds(Fraction(1), Fraction(0), Fraction(0))
    calm, *mishaps = (
        Fraction(comb(n + dice - 1, n) * 5**dice, 6 ** (n + dice)) for n in range(DOOM)
    )
    mishap = sum(mishaps, Fraction(0))
    return ChaosOdds(calm, mishap, 1 - calm - mishap)
