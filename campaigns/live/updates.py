"""Working out, from the database, what each open screen has not yet been sent."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns import access, log
from campaigns.panels import Panel, draw, panels_in
from campaigns.screens import Table, Watcher, standing

BATCH = 100


@dataclass(frozen=True, slots=True)
class Update:
    event: bytes
    cursor: int = 0
    panels: dict[str, Panel] = field(default_factory=dict)
    stamp: int = 0
    more: bool = False  # the screen is more than a batch behind
    last: bool = False


# The browser loads its page again, which then says why.
CLOSED = Update(b"event: closed\ndata:\n\n", last=True)


def has_changed(campaign_id: int, since: int) -> bool:
    return [campaign.stamp for campaign in standing(campaign_id)] != [since]


class _Drawn:
    """For one wake-up: whatever several screens share is drawn once."""

    def __init__(self) -> None:
        self._panels: dict[int, tuple[object, str]] = {}

    def _once(self, thing: object, make: Callable[[], str]) -> str:
        # By identity, which is quicker than equality. Keeping the thing keeps its id its own.
        if id(thing) not in self._panels:
            self._panels[id(thing)] = thing, make().strip()
        return self._panels[id(thing)][1]

    def panel(self, panel: Panel) -> str:
        return self._once(panel, panel.__str__)

    def lines(self, lines: list[log.Line]) -> str:
        return (
            self._once(lines, lambda: draw("campaigns/log.html#lines", {"lines": lines}))
            if lines
            else ""
        )


def _update(table: Table, watcher: Watcher, drawn: _Drawn) -> Update:
    try:
        context = watcher.context(table)
    except (Http404, PermissionDenied):
        return CLOSED
    campaign, panels = table.campaign, panels_in(context)
    cursor = min(watcher.cursor + BATCH, campaign.last_seq)
    news = {
        "page": context["template"],
        "lines": drawn.lines(table.entries(watcher.cursor, cursor).tell_once(watcher.viewer)),
        "panels": [
            drawn.panel(part)
            for name, panel in panels.items()
            for part in panel.news_since(watcher.panels.get(name))
        ],
    }
    changed = news["lines"] or news["panels"]
    event = f"id: {cursor}\ndata: {json.dumps(news, ensure_ascii=False)}\n\n" if changed else ""
    return Update(event.encode(), cursor, panels, campaign.stamp, cursor < campaign.last_seq)


def updates_for(campaign_id: int, watchers: Sequence[Watcher]) -> Iterator[Update]:
    try:
        table = Table(campaign_id)
    except Http404:
        yield from [CLOSED] * len(watchers)
        return
    welcome = access.still_welcome(table.campaign, {watcher.viewer for watcher in watchers})
    drawn = _Drawn()
    for watcher in watchers:
        # A cursor from the future means that the database was put back to an earlier day.
        shut = watcher.viewer not in welcome or watcher.cursor > table.campaign.last_seq
        yield CLOSED if shut else _update(table, watcher, drawn)
