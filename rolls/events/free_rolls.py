"""The log's entry for dice typed in notation."""

from campaigns.log.base_event import Revealable
from rulebook.notation import FreeDie


class DiceRolled(Revealable):
    """A free roll."""

    kind = "free"
    notation: str
    target: int | None
    dice: tuple[FreeDie, ...]
    total: int
    passed: bool | None
