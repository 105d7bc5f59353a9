"""Where every die's face comes from: the operating system's random source."""

import secrets


def face(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def backstage(sides: int) -> int:
    """For picking a name or a line of wording, where no die is shown."""
    return secrets.randbelow(sides) + 1
