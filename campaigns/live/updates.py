"""Working out, from the database, what each open screen has not yet been sent."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.template.loader import render_to_string

from campaigns import access, log
from campaigns.models import Campaign
from campaigns.screens import Panel, Table, Watcher, panels_in

BATCH = 100


@dataclass(frozen=True, slots=True)
class Update:
    event: bytes
    cursor: int = 0
    panels: frozenset[Panel] = frozenset()
    more: bool = False  # the screen is more than a batch behind
    last: bool = False


# The browser loads its page again, which then says why.
CLOSED = Update(b"event: closed\ndata:\n\n", last=True)


def updates_for(campaign_id: int, watchers: Sequence[Watcher]) -> list[Update]:
    try:
        table = Table(campaign_id)
    except Campaign.DoesNotExist:
        return [CLOSED] * len(watchers)
    last_seq = table.campaign.last_seq
    welcome = access.still_welcome(table.campaign, {watcher.viewer for watcher in watchers})
    # These caches last for one wake-up: whatever an audience shares is drawn once.
    html_of, line_html = cache(Panel.html), cache(_html)

    @cache
    def batch(after: int, until: int) -> log.Batch:
        entries = table.campaign.entries.filter(seq__gt=after, seq__lte=until).defer("changes")
        return log.Batch(table.campaign, list(entries.order_by("seq")) if after < until else [])

    def update(watcher: Watcher) -> Update:
        # A cursor from the future means that the database was put back to an earlier day.
        if watcher.viewer not in welcome or watcher.cursor > last_seq:
            return CLOSED
        try:
            context = watcher.context(table)
        except (Http404, PermissionDenied):
            return CLOSED
        panels = panels_in(context)
        cursor = min(watcher.cursor + BATCH, last_seq)
        news = {
            "page": context["template"],
            "lines": "".join(map(line_html, batch(watcher.cursor, cursor).tell(watcher.viewer))),
            "panels": [html_of(panel) for panel in panels if panel not in watcher.panels],
        }
        event = f"id: {cursor}\ndata: {json.dumps(news, ensure_ascii=False)}\n\n"
        changed = bool(news["lines"] or news["panels"])
        return Update(event.encode() * changed, cursor, frozenset(panels), cursor < last_seq)

    return [update(watcher) for watcher in watchers]


def _html(line: log.Line) -> str:
    return render_to_string("campaigns/log.html#lines", {"lines": [line]}).strip()
