"""Joining a table by its link."""

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache

from campaigns import access, replies
from campaigns.actions import acting, as_gm
from campaigns.edits import Line
from campaigns.models import Campaign, Seat
from campaigns.viewers import PLAYER, Viewer
from rulebook.refusal import Refusal

MAX_SEATS = 50


class JoinForm(forms.Form):
    name = Line(label=gettext_lazy("Your name"), max_length=40)


def seated(campaign: Campaign) -> QuerySet[Seat]:
    return campaign.seats.filter(gone=False)


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = access.campaign_to_join(token)
    play = Viewer(PLAYER, campaign.pk).url("play")
    if request.method == "POST":
        _take_seat(request, campaign)
        return replies.respond(request, {"goto": play})
    if access.seats_of(request).filter(campaign=campaign).exists():
        return redirect(play)
    response = render(request, "campaigns/join.html", {"campaign_name": campaign.name})
    # Given before the form is sent, so that joining twice still makes one seat.
    access.remember_device(request, response)
    return response


def _take_seat(request: HttpRequest, campaign: Campaign) -> None:
    name = replies.valid(JoinForm(request.POST)).cleaned_data["name"]
    if not request.COOKIES.get(access.DEVICE_COOKIE):
        raise Refusal(_("Your seat is kept in a cookie. Allow cookies, then open the link again."))
    device = access.device_of(request)
    with acting(as_gm(campaign)):
        if seated(campaign).exclude(device=device).count() >= MAX_SEATS:
            raise Refusal(_("This table is full: it seats %(most)s."), most=MAX_SEATS)
        campaign.seats.update_or_create(device=device, defaults={"name": name, "gone": False})
