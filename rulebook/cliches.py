"""A rated Cliché, and the limits on its name and dice."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulebook.refusal import Refusal, gettext_noop

if TYPE_CHECKING:
    from rulebook.rules import Rules

MAX_RATING = 30
MAX_NAME = 80
FUNKY_SIDES = (6, 8, 10, 12, 20, 30)
DIE_SIZES = ", ".join(f"d{sides}" for sides in FUNKY_SIDES)


def written(dice: int | str, sides: int = 6, double_pump: bool = False) -> str:
    """As on paper: `(3)`, with Funky Dice `(3d10)`, and for a double-pump `[3]`."""
    inside = f"{dice}" if sides == 6 else f"{dice}d{sides}"
    return f"[{inside}]" if double_pump else f"({inside})"


@dataclass(frozen=True, slots=True)
class Rated:
    name: str
    rating: int
    sides: int = 6
    double_pump: bool = False

    def __str__(self) -> str:
        return f"{self.name} {self.dice}"

    @property
    def dice(self) -> str:
        return written(self.rating, self.sides, self.double_pump)

    def under(self, rules: "Rules") -> "Rated":
        """As it plays, without what these rules switch off."""
        sides = self.sides if rules.funky else 6
        return Rated(self.name, self.rating, sides, self.double_pump and rules.pumps)


def rated(name: str, rating: int, sides: int = 6, double_pump: bool = False) -> Rated:
    if not name:
        raise Refusal(gettext_noop("Put a name before the number, like Bog Imp (2)."))
    if len(name) > MAX_NAME:
        raise Refusal(
            gettext_noop("A name holds at most %(most)s characters, and this has %(length)s."),
            most=MAX_NAME,
            length=len(name),
        )
    if not 1 <= rating <= MAX_RATING:
        raise Refusal(
            gettext_noop("“%(name)s” is rated %(rating)s, but ratings run from 1 to %(most)s."),
            name=name,
            rating=rating,
            most=MAX_RATING,
        )
    if sides not in FUNKY_SIDES:
        raise Refusal(
            gettext_noop("“%(name)s” is given a d%(sides)s. A Cliché’s die is one of %(dice)s."),
            name=name,
            sides=sides,
            dice=DIE_SIZES,
        )
    return Rated(name, rating, sides, double_pump)


def nearest_rating(dice: int) -> int:
    return min(max(dice, 1), MAX_RATING)
