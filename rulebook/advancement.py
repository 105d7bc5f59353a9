"""Whether a Cliché grows at an adventure's end."""

from collections.abc import Sequence

from rulebook.cliches import MAX_RATING
from rulebook.refusal import gettext_noop
from rulebook.rules import Rules

ALL_EVEN = "all-even"
_ALL_EVEN_CEILING = 6


def is_rolled(way: str) -> bool:
    return way != "none"


def advances(way: str, faces: Sequence[int]) -> bool:
    """`way` is the rules' `advancement`."""
    evens = sum(face % 2 == 0 for face in faces)
    return evens == len(faces) if way == ALL_EVEN else evens >= len(faces) / 2


def ceiling(way: str) -> int:
    return _ALL_EVEN_CEILING if way == ALL_EVEN else MAX_RATING


def may_start_a_cliche(way: str) -> bool:
    """With the die that was earned."""
    return way == ALL_EVEN


def has_room_for_cliches(rules: Rules) -> bool:
    return rules.further_cliches or not rules.careers


def explanation(way: str) -> str:
    if way == ALL_EVEN:
        return gettext_noop(
            "Each chosen Cliché is rolled, and earns a die if all its dice are even. "
            "It grows by that die, to (6) at most, or its player starts a new Cliché with it."
        )
    return gettext_noop(
        "Each chosen Cliché is rolled, and grows if at least half its dice are even."
    )


def announcement(way: str) -> str:
    if way == ALL_EVEN:
        return gettext_noop("Every die even, so up go: %s.")
    return gettext_noop("Half the dice even, so up go: %s.")


def refilled_at_end(rules: Rules) -> tuple[str, ...]:
    """The names of the counters that an adventure's end refills."""
    return tuple(counter.name for counter in rules.counters if counter.refill == "adventure")


def ends_adventures(rules: Rules) -> bool:
    """Whether anything happens when one ends."""
    return rules.advances or bool(refilled_at_end(rules))
