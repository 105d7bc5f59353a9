"""Entries and Markdown as one viewer would read them, for a search or a file."""

import re
from collections.abc import Iterator, Sequence

from campaigns.log import Batch, Line, Reading
from campaigns.markup import without_names
from campaigns.models import Campaign, Entry, Session
from campaigns.viewers import Viewer

# What Markdown hides; the groups hold what it shows instead.
_MARKUP = re.compile(
    r"\\([!-/:-@\[-`{-~])|!?\[([^\[\]]*+)\]\([^()]*+\)"
    r"|^ {0,3}(?:```.*|~~~.*|#{1,6} |[-+>] )|[*`]|~~",
    re.MULTILINE,
)


def plain(markdown: str) -> str:
    """Near enough to search, at a small part of the cost of parsing it."""
    return _MARKUP.sub(lambda mark: mark[1] or mark[2] or "", without_names(markdown))


def recap_for(viewer: Viewer, session: Session) -> str:
    return session.recap if viewer.is_gm or session.recap_shared else ""


class _Reader(Viewer):
    """Has nothing to press, and working out addresses is much of the cost of wording a line."""

    def url(self, name: str, *args: object) -> str:
        return ""


def read(
    campaign: Campaign, viewer: Viewer, entries: Sequence[Entry]
) -> Iterator[tuple[Entry, Line, str]]:
    """Each with its line and its author."""
    reading = Reading(Batch(campaign, entries), _Reader(viewer.role, campaign.pk, viewer.seat_id))
    return ((e, reading.line(e), reading.author(e)) for e in entries if viewer.sees(e))
