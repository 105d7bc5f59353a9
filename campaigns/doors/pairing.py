"""Leading a TV to the projector's link by six digits, which a remote can type."""

import re
import secrets
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaigns import access, addresses, limits
from campaigns.actions import Action, acting, action, as_gm
from campaigns.models import Campaign, Pairing
from campaigns.viewers import GM
from rulebook.refusal import Refusal

_LIFE = timedelta(minutes=10)


def code_of(campaign: Campaign) -> str:
    pairing = Pairing.objects.filter(campaign=campaign, expires__gt=timezone.now()).first()
    return f"{pairing.code[:3]} {pairing.code[3:]}" if pairing else ""


@action(GM)
def pair_tv(act: Action) -> None:
    fields = {"code": f"{secrets.randbelow(10**6):06}", "expires": timezone.now() + _LIFE}
    try:
        with transaction.atomic():
            Pairing.objects.update_or_create(campaign=act.campaign, defaults=fields)
    except IntegrityError:
        raise Refusal(_("Another table has just that code. Tap again.")) from None


def _paired(request: HttpRequest) -> Campaign:
    code = re.sub("[^0-9]", "", request.POST.get("code", "")[:50])
    guess = limits.Guess(
        (limits.CODES_FROM_A_BROWSER, access.device_of(request)),
        (limits.CODES_FROM_AN_ADDRESS, limits.address_of(request)),
        (limits.CODES_FROM_ANYWHERE, ""),
    )
    found = Pairing.objects.filter(code=code, expires__gt=timezone.now(), campaign__gone=False)
    if pairing := found.first():
        with acting(as_gm(pairing.campaign)):
            if found.delete()[0]:
                guess.was_right()
                return pairing.campaign
    raise Refusal(_("That code is wrong, used or old. The GM gets one under Invite."))


@never_cache
def tv(request: HttpRequest) -> HttpResponse:
    """A plain form, which asks nothing of a TV's browser."""
    message, status = "", 200
    if request.method == "POST":
        try:
            return redirect(addresses.projector_path(_paired(request)))
        except Refusal as refusal:
            message, status = refusal.message, 429 if isinstance(refusal, limits.TooOften) else 422
    context = {"message": message, "code": request.POST.get("code", "")[:12]}
    response = render(request, "campaigns/tv.html", context, status=status)
    access.remember_device(request, response)
    return response
