"""Whether a Cliché grows at an adventure's end."""

from collections.abc import Sequence
from math import ceil


def evens_needed(rating: int) -> int:
    return ceil(rating / 2)


def advances(faces: Sequence[int]) -> bool:
    return sum(face % 2 == 0 for face in faces) >= evens_needed(len(faces))
