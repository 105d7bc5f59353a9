"""Django's error views, answering in words that a page or a form can show."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.replies import problem


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, _("That request could not be read. Load the page again."), 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, str(exception), 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, _("That is not here. It may have been removed."), 404)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The server ran into a fault. Try again; the host’s terminal has the details.")
    return problem(request, message, 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page has lost its cookie. Allow cookies, then load it again.")
    return problem(request, message, 403)
