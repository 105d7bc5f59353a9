"""Saying no, in words meant for the player."""


def gettext_noop(message: str) -> str:
    """Marks a message for `makemessages`, which knows this name, without importing Django."""
    return message


class Refusal(Exception):
    """The message and its values stay apart, so that the site can translate before filling in."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message % values if values else message)
        self.message = message
        self.values = values


class Words:
    """Anything else that the rules say, kept apart from its values in the same way."""

    def __init__(self, message: str, **values: object) -> None:
        self.message = message
        self.values = values
