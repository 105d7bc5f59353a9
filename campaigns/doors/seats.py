"""Joining a table by its link, as someone new or to move a seat to another device."""

import secrets
from datetime import timedelta

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import access, limits, replies
from campaigns.actions import Action, acting, action, as_gm
from campaigns.edits import Line
from campaigns.models import Campaign, Claim, Seat, digest, new_token
from campaigns.viewers import GM, PLAYER, Viewer
from rulebook.refusal import Refusal

MAX_SEATS = 50


class JoinForm(forms.Form):
    name = Line(label=gettext_lazy("Your name"), max_length=40)


def seated(campaign: Campaign) -> QuerySet[Seat]:
    return campaign.seats.filter(gone=False)


def _device_at_the_door(request: HttpRequest, campaign: Campaign) -> str:
    if not request.COOKIES.get(access.DEVICE_COOKIE):
        raise Refusal(_("Your seat is kept in a cookie. Allow cookies, then open the link again."))
    device = access.device_of(request)
    limits.JOINS_FROM_A_BROWSER.count(device, campaign.pk)
    limits.JOINS_FROM_AN_ADDRESS.count(limits.address_of(request), campaign.pk)
    return device


def _claims(campaign: Campaign) -> QuerySet[Claim]:
    return Claim.objects.filter(seat__campaign=campaign, seat__gone=False).select_related("seat")


def take_seat(campaign: Campaign, device: str, name: str) -> None:
    """The caller holds the campaign's lock."""
    if seated(campaign).exclude(device=device).count() >= MAX_SEATS:
        raise Refusal(_("This table is full: it seats %(most)s."), most=MAX_SEATS)
    campaign.seats.update_or_create(device=device, defaults={"name": name, "gone": False})
    _claims(campaign).filter(device=device).delete()


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = access.campaign_to_join(request, token)
    play = Viewer(PLAYER, campaign.pk).url("play")
    if request.method == "POST":
        name = replies.valid(JoinForm(request.POST)).cleaned_data["name"]
        device = _device_at_the_door(request, campaign)
        with acting(as_gm(campaign)):
            take_seat(campaign, device, name)
        return replies.respond(request, {"goto": play})
    if access.seats_of(request).filter(campaign=campaign).exists():
        return redirect(play)
    context = {
        "campaign_name": campaign.name,
        "token": token,
        "seats": seated(campaign).values_list("pk", "name"),
        "claim": _claims(campaign).filter(device=access.device_of(request)).first(),
        "asked": "asked" in request.GET,
    }
    response = render(request, "campaigns/join.html", context)
    # Given before the form is sent, so that joining twice still makes one seat.
    access.remember_device(request, response)
    return response


class ClaimForm(forms.Form):
    seat = forms.IntegerField(required=False)  # none: never mind


@require_POST
def claim_seat(request: HttpRequest, token: str) -> HttpResponse:
    campaign = access.campaign_to_join(request, token)
    wanted = replies.valid(ClaimForm(request.POST)).cleaned_data["seat"]
    device = _device_at_the_door(request, campaign)
    with acting(as_gm(campaign)):
        _claims(campaign).filter(device=device).delete()
        if wanted:
            Claim.objects.create(
                seat=get_object_or_404(seated(campaign), pk=wanted),
                device=device,
                number=10 + secrets.randbelow(90),
                expires=timezone.now() + timedelta(days=1),
            )
    back = reverse("join", args=[token], query={"asked": 1} if wanted else None)
    return replies.respond(request, {"goto": back})


def _settled(act: Action, pk: int) -> Claim:
    claim = _claims(act.campaign).filter(pk=pk).first()
    if not claim:
        raise Refusal(_("They are no longer asking."))
    claim.delete()
    return claim


@action(GM)
def move_seat(act: Action, pk: int) -> None:
    claim = _settled(act, pk)
    # A device holds one seat in a campaign, and this one may have been removed from another.
    act.campaign.seats.filter(device=claim.device).update(device=digest(new_token()))
    # One careless tap should not give a stranger the GM's screen.
    if claim.seat.co_gm:
        act.reply["notice"] = _("The seat has moved. Make them a co-GM again under Invite.")
    act.set_unlogged(claim.seat, device=claim.device, co_gm=False, handed_over=False)


@action(GM)
def refuse_claim(act: Action, pk: int) -> None:
    _settled(act, pk)


class CoGmForm(forms.Form):
    co_gm = forms.BooleanField(required=False)


@action(GM, form=CoGmForm)
def set_co_gm(act: Action, form: CoGmForm, pk: int) -> None:
    access.require_owner(act.viewer)
    act.set_unlogged(get_object_or_404(seated(act.campaign), pk=pk), **form.cleaned_data)
