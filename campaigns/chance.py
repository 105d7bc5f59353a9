"""Where every die's face comes from: the operating system's random source."""

import secrets
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def face(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def pick(things: Sequence[T]) -> T:
    """For wording, where no die is shown."""
    return secrets.choice(things)
