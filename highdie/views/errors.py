"""Django's error views, answering in words that a page or a form can show."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.views.access import LockedToPlayers
from campaigns.views.responses import problem
from highdie.server import proxy


def _wrong_address(request: HttpRequest, header: str, status: int) -> HttpResponse:
    used = request.headers.get(header, "")
    values = {"used": used[:100], "public": settings.PUBLIC_URL, "setting": proxy.PUBLIC_URL}
    if settings.PUBLIC_URL:
        words = _(
            "This came by way of “%(used)s”, but %(setting)s is %(public)s. Open that instead. "
            "If you are the host, correct the setting, or have your proxy pass on the Host header."
        )
    else:
        words = _(
            "This came by way of “%(used)s”, which Highdie does not know as its own address. "
            "If you are the host, and people use that address, set %(setting)s to it."
        )
    return problem(request, words % values, status, site=settings.PUBLIC_URL)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _wrong_address(request, "Host", 400)
    return problem(request, _("That request could not be read. Load the page again."), 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    more = {"unlock": reverse("unlock")} if isinstance(exception, LockedToPlayers) else {}
    return problem(request, str(exception), 403, **more)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, _("That is not here. It may have been removed."), 404)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The server ran into a fault. Try again; the host’s terminal has the details.")
    return problem(request, message, 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin", "Referer")):
        return _wrong_address(request, "Origin", 403)
    message = _("This page has lost its cookie. Allow cookies, then load it again.")
    return problem(request, message, 403)
