"""The log's own page: live as it stands, or a still view of the part that the address asks for."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.log import Batch
from campaigns.models import Campaign
from campaigns.panels import panel
from campaigns.screens import fragment, screen, whole_number
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, Viewer
from characters.models import Character
from journal.session_files import parts_of
from journal.sifting import TOPICS, characters_for, sift

Kind = Character.Kind
_FILTERS = ("session", "character", "kind")
_FOES_LISTED = 100
_SESSIONS_LISTED = 12  # with their downloads; the filter has them all
_SHOWN_AFTER = 5  # entries after the one that a link leads to


def place_in_log(viewer: Viewer, seq: int) -> str:
    return f"{viewer.url('log')}?before={seq + _SHOWN_AFTER + 1}#entry-{seq}"


def logbook(request: HttpRequest, door: str) -> HttpResponse:
    asked = any(request.GET.get(name) for name in (*_FILTERS, "before", "after"))
    return (_looking_back if asked else _live)(request, door)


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


@screen(GM, PLAYER)
def _live(table: Table, viewer: Viewer) -> dict[str, Any]:
    listed = table.campaign.sessions.filter(gone=False).values_list("pk", "number", "started")
    sessions = table.share(_live, lambda: tuple(listed[:_SESSIONS_LISTED]))
    return {
        "template": "campaigns/logbook.html",
        "sessions": panel(
            "campaigns/logbook.html#sessions",
            viewer,
            sessions=sessions,
            cut=len(sessions) == _SESSIONS_LISTED,
        ),
        "choices": lambda: _choices(table.campaign, viewer),
    }


@fragment(GM, PLAYER)
def _looking_back(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    campaign, session, who = table.campaign, None, None
    if query.get("session"):
        session = get_object_or_404(
            campaign.sessions, pk=whole_number(query.get("session")), gone=False
        )
    if query.get("character"):
        who = get_object_or_404(
            characters_for(campaign, viewer), pk=whole_number(query.get("character"))
        )
    topics = tuple(dict.fromkeys(filter(None, query.getlist("kind"))))
    if not TOPICS.keys() >= set(topics):
        raise Http404
    whole = session.numbers() if session else range(1, campaign.last_seq + 1)
    before, after = (whole_number(query.get(name)) for name in ("before", "after"))
    span = range(max(whole.start, (after or 0) + 1), min(whole.stop, before or whole.stop))
    sifted = sift(viewer, span, who, topics, forwards=after is not None)
    covered = sifted.covered
    kept = [(name, value) for name in _FILTERS for value in query.getlist(name) if value]

    def address(**place: int) -> str:
        return "?" + urlencode([*kept, *place.items()])

    lines = Batch(campaign, sifted.entries).tell(viewer)
    return {
        "template": "campaigns/past.html",
        "title": _("Log"),
        "campaign_name": campaign.name,
        "choices": _choices(campaign, viewer, who),
        "chosen": {"session": session and session.pk, "character": who and who.pk, "kinds": topics},
        "parts": range(1, len(parts_of(whole)) + 1) if session else (),
        # This page would not show what a button had done.
        "lines": [replace(line, buttons=(), undo=None) for line in lines],
        "older": covered.start > whole.start and address(before=covered.start),
        "newer": covered.stop < whole.stop and address(after=covered.stop - 1),
        "from_the_start": covered.start > whole.start and address(after=0),
    }
