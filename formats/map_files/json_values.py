"""Taking values from someone else's JSON, and naming the one that is wrong."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from formats.plain_text import tidy
from rulebook.refusal import Refusal, gettext_noop

_LARGEST = 2**33  # donjon's flags fill 32 bits
_NUMBER = re.compile(r"-?[0-9]{1,10}(?:\.[0-9]{1,20})?")
# JSON can spell these, but neither a database nor a page can hold them.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")


def one_line(text: str) -> str:
    return tidy(_UNPRINTABLE.sub(" ", text))


@dataclass(frozen=True, slots=True)
class JsonValue:
    """A value and the path to it. What is missing or null reads as empty, except as a number."""

    value: Any
    path: str = ""

    def __getitem__(self, name: str) -> "JsonValue":
        return JsonValue(self._entries().get(name), f"{self.path}.{name}")

    def __iter__(self) -> Iterator["JsonValue"]:
        return (JsonValue(item, f"{self.path}[{n}]") for n, item in enumerate(self.listed()))

    def __bool__(self) -> bool:
        return bool(self.value)

    def wrong(self, words: str = "") -> Refusal:
        words = words or (
            gettext_noop("This export is damaged: %(path)s is missing.")
            if self.value is None
            else gettext_noop("This export is damaged: %(path)s holds the wrong kind of value.")
        )
        return Refusal(words, path=one_line(self.path[:80]).lstrip("."))

    def _entries(self) -> dict[str, Any]:
        if self and not isinstance(self.value, dict):
            raise self.wrong()
        return self.value or {}

    def items(self) -> Iterator[tuple[str, "JsonValue"]]:
        return ((one_line(name), self[name]) for name in self._entries())

    def listed(self) -> list[Any]:
        if self and not isinstance(self.value, list):
            raise self.wrong()
        return self.value or []

    def number(self) -> float:
        value = self.value
        if isinstance(value, str) and _NUMBER.fullmatch(value):
            value = float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.wrong()
        if not abs(value) < _LARGEST:  # or is not a number at all
            words = gettext_noop("This export is damaged: the number at %(path)s is too large.")
            raise self.wrong(words)
        return value

    def whole(self) -> int:
        if (number := self.number()) % 1:
            raise self.wrong()
        return int(number)

    def text(self) -> str:
        if isinstance(self.value, dict | list):
            raise self.wrong()
        return "" if self.value is None else one_line(str(self.value))

    def lines(self) -> list[str]:
        """From one text or a list of them."""
        parts = self if isinstance(self.value, list) else [self]
        return [line for part in parts if (line := part.text())]


def parse_json(text: str) -> JsonValue:
    try:
        return JsonValue(json.loads(text.lstrip("\ufeff \t\r\n\xa0"), strict=False))
    except json.JSONDecodeError as error:
        raise Refusal(
            gettext_noop(
                "This JSON is broken or cut short at line %(line)s, column %(column)s. "
                "Export it again."
            ),
            line=error.lineno,
            column=error.colno,
        ) from None
    except (RecursionError, ValueError):
        raise Refusal(
            gettext_noop("This JSON is nested too deeply, or holds too long a number, to be read.")
        ) from None
