"""A screen is a page made of panels, which its stream keeps up to date."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from campaigns import access, log, quick
from campaigns.models import Campaign, Claim
from campaigns.moments import one_moment
from campaigns.panels import Panel, panel, panels_in
from campaigns.table import Table, latest_sessions
from campaigns.viewers import GM, PLAYER, Role, Viewer

WATCHER = "highdie.watcher"

Response = TypeVar("Response", bound=HttpResponseBase)


# Given a table and a viewer, a screen's `template` and its context. Only panels stay live, so any
# other value that is dear to compute should be a function, which the page alone will call.
Contents = Callable[..., dict[str, Any]]


@quick.prepared
def _waiting(campaign_id: int) -> QuerySet[Claim]:
    return Claim.objects.filter(seat__campaign=campaign_id, seat__gone=False)[:3]


def _claims(campaign: Campaign) -> tuple[tuple[int, str, int], ...]:
    return tuple((claim.pk, claim.seat.name, claim.number) for claim in _waiting(campaign.pk))


def _session_panel(table: Table, viewer: Viewer) -> Panel:
    campaign, sessions = table.campaign, table.load(latest_sessions)
    return panel(
        "campaigns/table.html#session",
        viewer,
        number=next((one.number for one in sessions if one.pk == campaign.session_id), None),
        paused=campaign.paused,
        edition=campaign.edition,
        player=viewer.role is PLAYER,
        claims=table.load(_claims) if viewer.is_gm else (),
    )


@dataclass(slots=True, eq=False)
class Watcher:
    """One open screen, and how much of the campaign it has been sent."""

    viewer: Viewer
    contents: Contents
    parts: dict[str, Any]
    cursor: int
    panels: dict[str, Panel] = field(default_factory=dict)

    def context(self, table: Table) -> dict[str, Any]:
        viewer = self.viewer
        session = table.alike(viewer, _session_panel)
        return {"session": session, **self.contents(table, viewer, **self.parts)}


def _other_door(request: HttpRequest, viewer: Viewer) -> tuple[str, str] | None:
    """The label and address of the way between the two views, for whoever has both."""
    if viewer.co_gm:
        label, role = (_("My heroes"), PLAYER) if viewer.is_gm else (_("GM’s view"), GM)
        return label, Viewer(role, viewer.campaign_id).url("play")
    if viewer.role is PLAYER and access.handover_of(request):
        return _("Unlock"), reverse("unlock")
    return None


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else None


def reads(*roles: Role) -> Callable[[Callable[..., Response]], Callable[..., Response]]:
    """Makes a view of `show(request, viewer, **url_parts)`, which sees the campaign stand still."""

    def decorate(show: Callable[..., Response]) -> Callable[..., Response]:
        @require_safe
        @wraps(show)
        def view(request: HttpRequest, door: str, **parts: Any) -> Response:
            viewer = access.admit(request, door, roles)
            with one_moment():
                return show(request, viewer, **parts)

        return view

    return decorate


def screen(*roles: Role) -> Callable[[Contents], Callable[..., HttpResponse]]:
    """Makes a view of `contents(table, viewer, **url_parts)`.

    The same address with `?stream=CURSOR` is the screen's stream, so the two share one door.
    """

    def decorate(contents: Contents) -> Callable[..., HttpResponse]:
        @never_cache
        @ensure_csrf_cookie
        @reads(*roles)
        @wraps(contents)
        def view(request: HttpRequest, viewer: Viewer, **parts: Any) -> HttpResponse:
            table = Table(viewer.campaign_id)
            watcher = Watcher(viewer, contents, parts, table.campaign.last_seq)
            context = watcher.context(table)
            if "stream" in request.GET:
                if request.GET.get("drawn") == str(table.campaign.stamp):
                    # Nothing has happened since the page was drawn, so its panels need no sending.
                    watcher.panels = panels_in(context)
                return _hand_over(request, watcher)
            lines, earlier = log.page(table.campaign, viewer, watcher.cursor + 1)
            page = {
                "door": viewer.door,
                "gm": viewer.is_gm,
                "owner": viewer.owns_campaign,
                "other_door": partial(_other_door, request, viewer),
                "campaign_name": table.campaign.name,
                "cursor": watcher.cursor,
                "drawn": str(table.campaign.stamp),
                "lines": lines,
                "earlier": earlier,
            }
            response = render(request, context["template"], page | context)
            if viewer.role is PLAYER:
                access.remember_device(request, response)
            return response

        return view

    return decorate


def _hand_over(request: HttpRequest, watcher: Watcher) -> HttpResponse:
    """Leaves the streaming to `live.streams`: here it would pin a thread and a connection."""
    asked = whole_number(request.headers.get("Last-Event-ID") or request.GET["stream"])
    if asked is not None:
        watcher.cursor = asked
    if request.method == "GET":
        request.META.get("asgi.scope", {})[WATCHER] = watcher
    return HttpResponse(content_type="text/event-stream")


def fragment(*roles: Role) -> Callable[[Contents], Callable[..., HttpResponse]]:
    """Makes a view of `contents(table, viewer, query, **url_parts)`: part of a page, not live."""

    def decorate(contents: Contents) -> Callable[..., HttpResponse]:
        @never_cache
        @reads(*roles)
        @wraps(contents)
        def view(request: HttpRequest, viewer: Viewer, **parts: Any) -> HttpResponse:
            context = contents(Table(viewer.campaign_id), viewer, request.GET, **parts)
            values = {"door": viewer.door, "gm": viewer.is_gm} | context
            return render(request, context["template"], values)

        return view

    return decorate
