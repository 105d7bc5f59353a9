"""Where every die's face comes from: the operating system's random source."""

import secrets
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def face(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def backstage(sides: int) -> int:
    """For picking a name or a line of wording, where no die is shown."""
    return secrets.randbelow(sides) + 1


def any_of(things: Sequence[T]) -> T:
    return things[backstage(len(things)) - 1]
