"""Where every die's face comes from: the operating system's random source."""

import secrets


def face(sides: int) -> int:
    return secrets.randbelow(sides) + 1
