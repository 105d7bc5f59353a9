"""A screen is a page made of panels, which its stream keeps up to date."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from campaigns import access, log
from campaigns.models import Campaign, Claim
from campaigns.viewers import GM, PLAYER, Role, Viewer

T = TypeVar("T")
WATCHER = "highdie.watcher"


class Table:
    """A campaign as it stands. What is loaded from it is shared by every screen being drawn."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign = Campaign.objects.select_related("session").get(pk=campaign_id)
        self._loaded: dict[Hashable, Any] = {}

    def load(self, loader: Callable[[Campaign], T]) -> T:
        return self.share(loader, lambda: loader(self.campaign))

    def share(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._loaded:
            self._loaded[key] = make()
        found: T = self._loaded[key]
        return found


@dataclass(frozen=True, slots=True)
class Panel:
    """A template and the plain values it shows, so an equal panel needs no drawing or sending.

    The template's outermost element has an id, by which the browser finds what to replace.
    """

    template: str
    values: tuple[tuple[str, Hashable], ...]

    def html(self) -> SafeString:
        return render_to_string(self.template, dict(self.values))

    __str__ = html


def panel(template: str, viewer: Viewer, **values: Hashable) -> Panel:
    return Panel(template, (("door", viewer.door), ("gm", viewer.is_gm), *values.items()))


# Given a table and a viewer, a screen's `template` and its context. Only panels stay live, so any
# other value that is dear to compute should be a function, which the page alone will call.
Contents = Callable[..., dict[str, Any]]


def _claims(campaign: Campaign) -> tuple[tuple[int, str, int], ...]:
    claims = Claim.objects.filter(seat__campaign=campaign, seat__gone=False)
    return tuple(claims.values_list("pk", "seat__name", "number")[:3])


@dataclass(slots=True, eq=False)
class Watcher:
    """One open screen, and how much of the campaign it has been sent."""

    viewer: Viewer
    contents: Contents
    parts: dict[str, Any]
    cursor: int
    panels: frozenset[Panel] = frozenset()

    def context(self, table: Table) -> dict[str, Any]:
        campaign = table.campaign
        session = campaign.session.number if campaign.session else None
        return {
            "session": panel(
                "campaigns/table.html#session",
                self.viewer,
                number=session,
                paused=campaign.paused,
                edition=campaign.edition,
                player=self.viewer.role is PLAYER,
                claims=table.load(_claims) if self.viewer.is_gm else (),
            ),
            **self.contents(table, self.viewer, **self.parts),
        }


def panels_in(context: dict[str, Any]) -> list[Panel]:
    return [value for value in context.values() if isinstance(value, Panel)]


def _stamp(table: Table) -> str:
    return str(table.campaign.last_used.timestamp())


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


def screen(*roles: Role) -> Callable[[Contents], Callable[..., HttpResponse]]:
    """Makes a view of `contents(table, viewer, **url_parts)`.

    The same address with `?stream=CURSOR` is the screen's stream, so the two share one door.
    """

    def decorate(contents: Contents) -> Callable[..., HttpResponse]:
        @require_safe
        @never_cache
        @ensure_csrf_cookie
        @wraps(contents)
        def view(request: HttpRequest, door: str, **parts: Any) -> HttpResponse:
            viewer = access.admit(request, door, roles)
            table = Table(viewer.campaign_id)
            watcher = Watcher(viewer, contents, parts, table.campaign.last_seq)
            context = watcher.context(table)
            if "stream" in request.GET:
                if request.GET.get("drawn") == _stamp(Table(viewer.campaign_id)):
                    # Nothing has happened since the page was drawn, so its panels need no sending.
                    watcher.panels = frozenset(panels_in(context))
                return _hand_over(request, watcher)
            lines, earlier = log.page(table.campaign, viewer, watcher.cursor + 1)
            page = {
                "door": viewer.door,
                "gm": viewer.is_gm,
                "owner": viewer.owns_campaign,
                "other_door": partial(_other_door, request, viewer),
                "campaign_name": table.campaign.name,
                "cursor": watcher.cursor,
                "drawn": _stamp(table),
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
        @require_safe
        @never_cache
        @wraps(contents)
        def view(request: HttpRequest, door: str, **parts: Any) -> HttpResponse:
            viewer = access.admit(request, door, roles)
            context = contents(Table(viewer.campaign_id), viewer, request.GET, **parts)
            return render(
                request, context["template"], {"door": door, "gm": viewer.is_gm} | context
            )

        return view

    return decorate
