"""Lending the GM's own tablet to the players, and leading a TV to the projector by six digits.

The GM is signed out of a lent tablet, so no page needs to remember that it is locked.
"""

import re
import secrets
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from campaigns import rate_limits
from campaigns.live import wakeups
from campaigns.models import Account, Campaign, Handover, Pairing, Seat
from campaigns.queries.seats import seated
from campaigns.services import seats
from campaigns.services.actions import Action, acting
from campaigns.viewers import as_gm
from rulebook.refusal import Refusal

_CODE_LIFE = timedelta(minutes=10)


def _locked_seats(device: str) -> QuerySet[Seat]:
    return Seat.objects.filter(device=device, handed_over=True)


def hand_over(act: Action, device: str, account: Account | None, pin: str) -> None:
    if not seated(act.campaign).filter(device=device).exists():
        seats.take_seat(act, device, _("Shared tablet"))
    _locked_seats(device).update(co_gm=False)  # a second PIN must not open what the first locked
    Handover(device=device, campaign=act.campaign, account=account, pin=pin).save()
    Seat.objects.filter(device=device).update(handed_over=True)
    for seat in Seat.objects.filter(device=device, gone=False):
        wakeups.announce(seat.campaign_id)


def _end_handover(device: str) -> None:
    Handover.objects.filter(device=device).delete()
    _locked_seats(device).update(handed_over=False)


def unlock(handover: Handover, pin: str) -> None:
    device = handover.device
    guess = rate_limits.Guess((rate_limits.PINS, device), (rate_limits.PINS_IN_A_DAY, device))
    if not constant_time_compare(pin, handover.pin):
        raise Refusal(_("That is not the PIN."))
    guess.was_right()
    _end_handover(device)


def unlock_by_signing_in(device: str, account: Account) -> None:
    """A player may have an account too, which must not unlock the seat of a co-GM who lent this."""
    if not Handover.objects.filter(device=device, account=account).exists():
        _locked_seats(device).exclude(campaign__gm=account).update(co_gm=False)
    _end_handover(device)


def pair_tv(act: Action) -> None:
    fields = {"code": f"{secrets.randbelow(10**6):06}", "expires": timezone.now() + _CODE_LIFE}
    try:
        with transaction.atomic():
            Pairing.objects.update_or_create(campaign=act.campaign, defaults=fields)
    except IntegrityError:
        raise Refusal(_("Another table has just that code. Tap again.")) from None


def spend_tv_code(typed: str, device: str, address: str) -> Campaign:
    code = re.sub("[^0-9]", "", typed[:50])
    guess = rate_limits.Guess(
        (rate_limits.CODES_FROM_A_BROWSER, device),
        (rate_limits.CODES_FROM_AN_ADDRESS, address),
        (rate_limits.CODES_FROM_ANYWHERE, ""),
    )
    found = Pairing.objects.filter(code=code, expires__gt=timezone.now(), campaign__gone=False)
    if pairing := found.first():
        with acting(as_gm(pairing.campaign)):
            if found.delete()[0]:
                guess.was_right()
                return pairing.campaign
    raise Refusal(_("That code is wrong, used or old. The GM gets one under Invite."))
