"""A room has a plain rating, so one that is written with a size of die is told of."""

from formats.cliches import RATING, closing_rating
from rulebook.refusal import Refusal, gettext_noop

_REFUSED = gettext_noop("A room’s dice have no size. Write (%(rating)s) in place of %(dice)s.")
_UNREAD = gettext_noop(
    "Line %(line)s has %(dice)s, which was kept as text, since a room’s dice have no size. "
    "To make it the rating, write (%(rating)s)."
)


def _sized(line: str, name: str, rest: str) -> dict[str, str]:
    """Looks only where a rating would stand: between the name and the rest, or last."""
    places = closing_rating(name), RATING.match(rest), closing_rating(line)
    found = next((one for one in places if one and int(one["sides"] or 6) != 6), None)
    return {"dice": found[0], "rating": found["rating"]} if found else {}


def refuse_other_dice(line: str, name: str = "", rest: str = "") -> None:
    if words := _sized(line, name, rest):
        raise Refusal(_REFUSED, **words)


def other_dice_warnings(number: int, line: str, name: str, rest: str) -> list[Refusal]:
    words = _sized(line, name, rest)
    return [Refusal(_UNREAD, line=number, **words)] if words else []
