"""What a browser is answered: done, refused and why, a picture, or a file to save."""

from collections.abc import Iterable

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    JsonResponse,
    StreamingHttpResponse,
)
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models import Picture
from campaigns.services.actions import Reply


def respond(request: HttpRequest, reply: Reply, otherwise: str = "/") -> HttpResponse:
    """A form sent before the page's scripts arrived gets a plain redirect."""
    if not request.htmx:  # type: ignore[attr-defined]
        return redirect(reply.get("goto", otherwise))
    body = JsonResponse(reply)
    if "goto" in reply:
        return HttpResponseClientRedirect(reply["goto"], content=body.content, headers=body.headers)
    return body


def problem(request: HttpRequest, message: str, status: int, **more: str) -> HttpResponse:
    if request.htmx:  # type: ignore[attr-defined]
        return JsonResponse({"message": message, **more}, status=status)
    return render(request, "problem.html", {"message": message, **more}, status=status)


def picture_response(pk: int | None) -> HttpResponse:
    """For a picture that the viewer may see. Its address must change when the picture does."""
    webp = bytes(get_object_or_404(Picture, pk=pk).webp)
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(webp, content_type="image/webp", headers=headers)


def file_name(title: str, ending: str) -> str:
    return f"{slugify(title, allow_unicode=True)[:60] or 'highdie'}.{ending}"


def download(
    content: str | bytes | Iterable[str], title: str, ending: str, content_type: str
) -> HttpResponseBase:
    kind = HttpResponse if isinstance(content, str | bytes) else StreamingHttpResponse
    disposition = content_disposition_header(True, file_name(title, ending))
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return kind(content, content_type=content_type, headers=headers)
