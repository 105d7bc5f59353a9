"""The log's own page: live as it stands, or a still view of the part that the address asks for."""

from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.log.lines import LogLine
from campaigns.log.reader import LogBatch, LogReader
from campaigns.models import Campaign, Entry
from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.models import Character, Kind
from formats.plain_text import whole_number
from journal.queries.log_filters import TOPICS, characters_for, filter_log, parts_of
from journal.queries.notes import find_session

LOG_FILTERS = ("session", "character", "kind")
_SHOWN_AFTER = 5  # entries after the one that a link leads to
_SESSIONS_LISTED = 12  # with their downloads; the filter has them all
_FOES_LISTED = 100


def live_log_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    listed = snapshot.campaign.sessions.filter(gone=False).values_list("pk", "number", "started")
    sessions = snapshot.share(live_log_page, lambda: tuple(listed[:_SESSIONS_LISTED]))
    cut = len(sessions) == _SESSIONS_LISTED
    return {
        "template": "journal/log.html",
        "sessions": panel("journal/log.html#sessions", viewer, sessions=sessions, cut=cut),
        "choices": lambda: _choices(snapshot.campaign, viewer),
    }


def filtered_log_page(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict) -> Page:
    campaign, session, who = snapshot.campaign, None, None
    if asked := query.get("session"):
        session = find_session(campaign, whole_number(asked) or 0)
    if asked := query.get("character"):
        who = get_object_or_404(characters_for(campaign, viewer), pk=whole_number(asked))
    topics = tuple(dict.fromkeys(filter(None, query.getlist("kind"))))
    if not TOPICS.keys() >= set(topics):
        raise Http404
    whole = session.numbers() if session else range(1, campaign.last_seq + 1)
    before, after = (whole_number(query.get(name)) for name in ("before", "after"))
    span = range(max(whole.start, (after or 0) + 1), min(whole.stop, before or whole.stop))
    entries, covered = filter_log(viewer, span, who, topics, forwards=after is not None)
    kept = [(name, value) for name in LOG_FILTERS for value in query.getlist(name) if value]

    def address(**place: int) -> str:
        return "?" + urlencode([*kept, *place.items()])

    # By what this viewer may see, or a link would lead to a page of secret entries.
    seen = viewer.entries()
    older = seen.filter(seq__gte=whole.start, seq__lt=covered.start).exists()
    newer = seen.filter(seq__gte=covered.stop, seq__lt=whole.stop).exists()
    lines = LogBatch(campaign, entries).tell(viewer)
    return {
        "template": "journal/log_filtered.html",
        "title": _("Log"),
        "campaign_name": campaign.name,
        "choices": _choices(campaign, viewer, who),
        "chosen": {"session": session and session.pk, "character": who and who.pk, "kinds": topics},
        "parts": range(1, len(parts_of(whole)) + 1) if session else (),
        # This page would not show what a button had done.
        "lines": [line._replace(buttons=(), undo=None) for line in lines],
        "older": older and address(before=covered.start),
        "newer": newer and address(after=covered.stop - 1),
        "from_the_start": older and address(after=0),
    }


def _choices(campaign: Campaign, viewer: Viewer, who: Character | None = None) -> dict[str, Any]:
    known, in_party = characters_for(campaign, viewer), [Kind.HERO, Kind.SIDEKICK]
    party = list(known.filter(kind__in=in_party).order_by("gone", "pk"))
    foes = list(known.exclude(kind__in=[*in_party, Kind.STOCK]).order_by("-pk")[:_FOES_LISTED])
    if who and who not in party + foes:
        foes.append(who)
    return {
        "sessions": campaign.sessions.filter(gone=False).values_list("pk", "number", "started"),
        "characters": [(_("The party"), party), (_("Foes, latest first"), foes)],
        "topics": [(topic, label) for topic, (label, _kinds) in TOPICS.items()],
    }


def place_in_log(viewer: Viewer, seq: int) -> str:
    return f"{viewer.url('log')}?before={seq + _SHOWN_AFTER + 1}#entry-{seq}"


class _ViewerWithoutUrls(Viewer):
    """Has nothing to press, and working out addresses is much of the cost of wording a line."""

    def url(self, name: str, *args: object) -> str:
        return ""


def read_entries(
    campaign: Campaign, viewer: Viewer, entries: Sequence[Entry]
) -> Iterator[tuple[Entry, LogLine, str]]:
    """Each with its line and its author."""
    without_urls = _ViewerWithoutUrls(viewer.role, campaign.pk, viewer.seat_id)
    reader = LogReader(LogBatch(campaign, entries), without_urls)
    return ((e, reader.line(e), reader.author(e)) for e in entries if viewer.sees(e))
