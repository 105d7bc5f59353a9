"""Lending the GM's own tablet to the players.

The GM is signed out of it rather than hidden, so no page needs to remember that it is locked.
"""

from django import forms
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import access, limits, replies
from campaigns.actions import acting
from campaigns.doors import accounts, seats
from campaigns.live import wakeups
from campaigns.models import Account, Handover, Seat, digest
from campaigns.viewers import GM, PLAYER, Viewer
from rulebook.refusal import Refusal


class PinForm(forms.Form):
    pin = forms.RegexField(
        r"^[0-9]{4,12}$",
        label=gettext_lazy("PIN"),
        strip=True,
        error_messages={"invalid": gettext_lazy("Use 4 to 12 digits.")},
    )


def _pin(request: HttpRequest) -> str:
    """Salted with the cookie, which the database does not hold."""
    typed = replies.valid(PinForm(request.POST)).cleaned_data["pin"]
    return digest(f"{access.name_device(request)} {typed}")


@require_POST
def hand_over(request: HttpRequest, door: str) -> HttpResponse:
    viewer, pin = access.admit(request, door, [GM]), _pin(request)
    device = access.device_of(request)
    account = request.user if isinstance(request.user, Account) else None
    with acting(viewer) as act:
        if not access.seats_of(request).filter(campaign=act.campaign).exists():
            seats.take_seat(act.campaign, device, _("Shared tablet"))
        # A second PIN must not open what the first one locked.
        accounts.locked_seats(request).update(co_gm=False)
        Handover(device=device, campaign=act.campaign, account=account, pin=pin).save()
        Seat.objects.filter(device=device).update(handed_over=True)
        auth.logout(request)
        for seat in access.seats_of(request):
            wakeups.announce(seat.campaign_id)
        if account:
            accounts.recheck_screens(account)
    response = replies.respond(request, {"goto": Viewer(PLAYER, viewer.campaign_id).url("play")})
    access.remember_device(request, response)
    accounts.draw_curtain(request, response)
    return response


@never_cache
def unlock(request: HttpRequest) -> HttpResponse:
    handover = access.handover_of(request)
    if request.method != "POST":
        return render(request, "campaigns/unlock.html") if handover else redirect("home")
    if not handover:
        return replies.respond(request, {"goto": "/"})
    pin = _pin(request)
    guess = limits.Guess((limits.PINS, handover.device), (limits.PINS_IN_A_DAY, handover.device))
    if not constant_time_compare(pin, handover.pin):
        raise Refusal(_("That is not the PIN."))
    guess.was_right()
    accounts.end_handover(request)
    if handover.account:
        auth.login(request, handover.account)
    return replies.respond(request, {"goto": Viewer(GM, handover.campaign_id).url("play")})
