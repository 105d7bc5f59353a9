"""The parts of a screen that are kept up to date, each drawn and sent only when it changes."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.template import Context
from django.template.loader import get_template
from django.utils.safestring import SafeString

from campaigns.viewers import Viewer

# A `template` and its context. Only panels stay live, so any other value that is dear to compute
# should be a function, which the page alone will call.
Page = dict[str, Any]


@dataclass(slots=True, eq=False)
class Panel:
    """A template and the plain values it shows, so an equal panel needs no drawing or sending.

    The template's outermost element has an id, by which the browser finds what to replace.
    """

    template: str
    values: dict[str, Any]

    def __str__(self) -> SafeString:
        return draw(self.template, self.values)

    def news_since(self, old: "Panel | None") -> list["Panel"]:
        """All of it, or only those of its rows that have changed."""
        if old is None or self.values != old.values or self.template != old.template:
            return [self]
        news = []
        if isinstance(rows := self.values.get("rows"), PanelRows):
            for row, old_row in zip(rows, old.values["rows"], strict=True):
                news += row.news_since(old_row)
        return news


class PanelRows:
    """Panels inside a panel, given as its `rows`. It stays the same while their keys do.

    Drawing only the rows that changed saves nearly a third of a roll's time.
    """

    __slots__ = ("_keys", "_panels")

    def __init__(self, panels: Mapping[Any, Panel]) -> None:
        self._keys, self._panels = tuple(panels), tuple(panels.values())

    def __getitem__(self, key: Hashable) -> Panel:
        return self._panels[self._keys.index(key)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PanelRows) and self._keys == other._keys

    def __iter__(self) -> Iterator[Panel]:
        return iter(self._panels)

    def __len__(self) -> int:
        return len(self._panels)


def panel(template: str, viewer: Viewer, **values: object) -> Panel:
    values["door"], values["gm"] = viewer.door, viewer.is_gm
    return Panel(template, values)


def panels_in(context: Mapping[str, Any]) -> dict[str, Panel]:
    return {name: value for name, value in context.items() if isinstance(value, Panel)}


@cache
def _template(name: str) -> Any:
    return get_template(name).template  # type: ignore[attr-defined]


def draw(template: str, values: dict[str, Any]) -> SafeString:
    found = (_template.__wrapped__ if settings.DEBUG else _template)(template)
    # The numbers in panels are mostly ids, which no language may group into thousands.
    html: SafeString = found.render(Context(dict(values), use_l10n=False))
    return html
