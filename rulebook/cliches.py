"""A rated Cliché, and the limits on its name and dice."""

from dataclasses import dataclass

from rulebook.refusal import Refusal, gettext_noop

MAX_RATING = 30
MAX_NAME = 80


@dataclass(frozen=True, slots=True)
class Rated:
    name: str
    rating: int

    def __str__(self) -> str:
        return f"{self.name} ({self.rating})"


def rated(name: str, rating: int) -> Rated:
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
    return Rated(name, rating)


def nearest_rating(dice: int) -> int:
    return min(max(dice, 1), MAX_RATING)
