"""The log's own page, paging back through it, and remarks."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import access, log
from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.screens import Table, panel, screen, whole_number
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer


@screen(GM, PLAYER)
def logbook(table: Table, viewer: Viewer) -> dict[str, Any]:
    ended = (
        table.campaign.sessions.filter(gone=False)
        .exclude(last_seq=None)
        .values_list("number", "started", "last_seq")
    )
    sessions = tuple((number, started, (seq or 0) + 1) for number, started, seq in ended)
    return {
        "template": "campaigns/logbook.html",
        "sessions": panel("campaigns/logbook.html#sessions", viewer, sessions=sessions),
    }


@require_safe
@never_cache
def earlier(request: HttpRequest, door: str) -> HttpResponse:
    viewer = access.admit(request, door, [GM, PLAYER, PROJECTOR])
    campaign = Table(viewer.campaign_id).campaign
    before, size = (whole_number(request.GET.get(name)) for name in ("before", "size"))
    lines, more = log.page(campaign, viewer, before or 0, min(size or log.PAGE, log.LONGEST_PAGE))
    context = {
        "door": door,
        "gm": viewer.is_gm,
        "campaign_name": campaign.name,
        "lines": lines,
        "earlier": more,
    }
    partial = "HX-Request" in request.headers or viewer.role is PROJECTOR
    return render(request, "campaigns/log.html#page" if partial else "campaigns/past.html", context)


class RemarkForm(forms.Form):
    text = Line(label=gettext_lazy("Remark"), max_length=500)


@action(GM, PLAYER, form=RemarkForm)
def remark(act: Action, form: RemarkForm) -> None:
    act.log("remark", text=form.cleaned_data["text"])
