"""Whether a Cliché grows at an adventure's end."""

from collections.abc import Sequence


def advances(faces: Sequence[int]) -> bool:
    return sum(face % 2 == 0 for face in faces) >= len(faces) / 2
