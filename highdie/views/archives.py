"""Exporting and importing a campaign from the browser."""

import json
import tempfile
from collections.abc import Iterator
from typing import IO

from django import forms
from django.http import FileResponse, HttpRequest, StreamingHttpResponse
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.forms.base import cleaned
from campaigns.models import Campaign
from campaigns.refusals import in_words
from campaigns.services.actions import Reply
from campaigns.viewers import GM, as_gm
from campaigns.views import access
from campaigns.views.responses import file_name
from highdie.archive.reading import ArchiveImport
from highdie.archive.writing import write_archive
from rulebook.refusal import Refusal

# Keeps gzip away, which would hold progress back and can do nothing for a zip file.
_AS_IT_IS = {"Content-Encoding": "identity"}


@require_safe
@never_cache
def export_campaign(request: HttpRequest, door: str) -> FileResponse:
    campaign = Campaign.objects.get(pk=access.admit(request, door, [GM]).campaign_id)
    file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_archive(campaign, file)
    file.seek(0)
    response = FileResponse(
        file,
        as_attachment=True,
        filename=file_name(campaign.name, "highdie"),
        content_type="application/octet-stream",
        headers=_AS_IT_IS,
    )
    response.block_size = 2**18
    return response


class ArchiveForm(forms.Form):
    archive = forms.FileField(label=gettext_lazy("Archive"))


def _progress(work: ArchiveImport) -> Iterator[Reply]:
    try:
        for done in work:
            yield {"done": round(done, 3)}
    except Refusal as refusal:
        yield {"message": in_words(refusal)}
    else:
        yield {"goto": as_gm(work.campaign).url("campaign_home")}


@require_POST
def import_campaign(request: HttpRequest) -> StreamingHttpResponse:
    account = access.account_of(request)
    steps = _progress(
        ArchiveImport(cleaned(ArchiveForm(request.POST, request.FILES))["archive"], account)
    )
    return StreamingHttpResponse(
        (f"{json.dumps(step)}\n" for step in steps),
        content_type="application/x-ndjson",
        headers={**_AS_IT_IS, "X-Accel-Buffering": "no"},
    )
