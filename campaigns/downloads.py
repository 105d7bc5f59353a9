"""Sending a file to be saved."""

from collections.abc import Iterable

from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def file_name(title: str, ending: str) -> str:
    return f"{slugify(title, allow_unicode=True)[:60] or 'highdie'}.{ending}"


def download(
    content: str | bytes | Iterable[str], title: str, ending: str, content_type: str
) -> HttpResponseBase:
    kind = HttpResponse if isinstance(content, str | bytes) else StreamingHttpResponse
    disposition = content_disposition_header(True, file_name(title, ending))
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return kind(content, content_type=content_type, headers=headers)
