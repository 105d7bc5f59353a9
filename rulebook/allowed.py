"""Refusing a value that the rules cannot hold, whether a form, a file or an archive gave it."""

import unicodedata
from collections.abc import Collection, Hashable, Iterable

from rulebook.refusal import Refusal, gettext_noop

_QUOTED = 40  # characters of a wrong value


def spelt(value: object) -> str:
    """As a file of rules has it, and cut short."""
    text = f'"{value}"' if isinstance(value, str) else str(value)
    text = text.lower() if isinstance(value, bool) else text
    return text if len(text) <= _QUOTED else f"{text[:_QUOTED]}…"


def check_value(
    key: str, value: object, choices: Collection[object] = (), numbers: range = range(0)
) -> None:
    """By type too, since True equals 1."""
    if value in numbers if type(value) is int else type(value) in (bool, str) and value in choices:
        return
    if not numbers:
        words = gettext_noop("“%(key)s” cannot be %(value)s. The choices are %(choices)s.")
    elif choices:
        words = gettext_noop(
            "“%(key)s” cannot be %(value)s. The choices are %(choices)s, "
            "or a whole number from %(least)s to %(most)s."
        )
    else:
        words = gettext_noop(
            "“%(key)s” cannot be %(value)s. It is a whole number from %(least)s to %(most)s."
        )
    listed, least, most = ", ".join(map(spelt, choices)), numbers.start, numbers.stop - 1
    raise Refusal(words, key=key, value=spelt(value), choices=listed, least=least, most=most)


def check_text(key: str, text: object, most: int, *, lines: bool = False) -> None:
    if not isinstance(text, str):
        words = gettext_noop("“%(key)s” cannot be %(value)s. It is text, in quotation marks.")
        raise Refusal(words, key=key, value=spelt(text))
    if len(text) > most:
        words = gettext_noop("“%(key)s” holds at most %(most)s characters, and has %(length)s.")
        raise Refusal(words, key=key, most=most, length=len(text))
    for letter in set(text) - set("\n\t" if lines else ""):
        if unicodedata.category(letter) in ("Cc", "Cs"):
            words = gettext_noop("“%(key)s” holds a character that cannot be shown, U+%(code)04X.")
            raise Refusal(words, key=key, code=ord(letter))


def check_name(key: str, name: str, most: int) -> None:
    check_text(key, name, most)
    if not name.strip():
        raise Refusal(gettext_noop("“%(key)s” cannot be empty."), key=key)


def check_distinct(values: Iterable[Hashable], words: str) -> None:
    """`words` has a place for the `%(value)s` that comes twice."""
    seen = set()
    for value in values:
        if (same := value.casefold() if isinstance(value, str) else value) in seen:
            raise Refusal(words, value=value)
        seen.add(same)
