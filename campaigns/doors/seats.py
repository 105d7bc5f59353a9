"""Joining a table by its link, as someone new or to move a seat to another device."""

import secrets
from collections import Counter
from datetime import timedelta
from itertools import count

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
from formats.names import folded
from rulebook.refusal import Refusal

MAX_SEATS = 50
MAX_NAME = 40


class JoinForm(forms.Form):
    name = Line(label=gettext_lazy("Your name"), max_length=MAX_NAME)
    ask = forms.BooleanField(required=False)  # without it, a name that is taken gets a number


def seated(campaign: Campaign) -> QuerySet[Seat]:
    return campaign.seats.filter(gone=False)


def told_apart(campaign: Campaign) -> list[tuple[Seat, str]]:
    """Each seat and what to call it. Stored seats may share a name, and then show their heroes."""
    seats = list(seated(campaign))
    names = Counter(folded(seat.name) for seat in seats)

    def label(seat: Seat) -> str:
        if names[folded(seat.name)] == 1:
            return seat.name
        heroes = ", ".join(seat.heroes.filter(gone=False).values_list("name", flat=True))
        return f"{seat.name} ({heroes or _('no hero')})"

    return [(seat, label(seat)) for seat in seats]


def _namesakes(campaign: Campaign, device: str, name: str) -> list[tuple[Seat, str]]:
    others = ((seat, label) for seat, label in told_apart(campaign) if seat.device != device)
    return [(seat, label) for seat, label in others if folded(seat.name) == folded(name)]


def _free_name(campaign: Campaign, device: str, name: str) -> str:
    """With a number, if the log would otherwise show two people alike."""
    others = seated(campaign).exclude(device=device).values_list("name", flat=True)
    taken = set(map(folded, [_("GM"), *others]))
    if folded(name) not in taken:
        return name
    numbered = (f"{name[: MAX_NAME - 3].rstrip()} {number}" for number in count(2))
    return next(one for one in numbered if folded(one) not in taken)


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
    name = _free_name(campaign, device, name)
    campaign.seats.update_or_create(device=device, defaults={"name": name, "gone": False})
    _claims(campaign).filter(device=device).delete()


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = access.campaign_to_join(request, token)
    play = Viewer(PLAYER, campaign.pk).url("play")
    if request.method == "POST":
        data = replies.valid(JoinForm(request.POST)).cleaned_data
        device, name = _device_at_the_door(request, campaign), data["name"]
        with acting(as_gm(campaign)):
            if data["ask"] and _namesakes(campaign, device, name):
                goto = reverse("join", args=[token], query={"name": name})
            else:
                take_seat(campaign, device, name)
                goto = play
        return replies.respond(request, {"goto": goto})
    if access.seats_of(request).filter(campaign=campaign).exists():
        return redirect(play)
    device, name = access.device_of(request), request.GET.get("name", "")[:MAX_NAME]
    context = {
        "campaign_name": campaign.name,
        "token": token,
        "seats": [(seat.pk, label) for seat, label in told_apart(campaign)],
        "namesakes": [(seat.pk, label) for seat, label in _namesakes(campaign, device, name)],
        "free_name": name and _free_name(campaign, device, name),
        "claim": _claims(campaign).filter(device=device).first(),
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
