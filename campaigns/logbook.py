"""Paging back through the log on any screen, and remarks."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache

from campaigns import log
from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.screens import reads, whole_number
from campaigns.table import Table
from campaigns.viewers import GM, PLAYER, PROJECTOR, Viewer


@never_cache
@reads(GM, PLAYER, PROJECTOR)
def earlier(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = Table(viewer.campaign_id).campaign
    before, size = (whole_number(request.GET.get(name)) for name in ("before", "size"))
    lines, more = log.page(campaign, viewer, before or 0, min(size or log.PAGE, log.LONGEST_PAGE))
    context = {"door": viewer.door, "gm": viewer.is_gm, "lines": lines, "earlier": more}
    return render(request, "campaigns/log.html#page", context)


class RemarkForm(forms.Form):
    text = Line(label=gettext_lazy("Remark"), max_length=500)


@action(GM, PLAYER, form=RemarkForm)
def remark(act: Action, form: RemarkForm) -> None:
    act.log("remark", text=form.cleaned_data["text"])
