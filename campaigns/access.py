"""Who gets in. The address says which role is asked for; a cookie or a token must back it.

So a GM who opens the projector's or the players' link sees exactly what they would.
"""

import secrets
from collections.abc import Collection

from django.contrib.sessions.models import Session as SignIn
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Account, Campaign, Seat, digest
from campaigns.viewers import GM, PLAYER, PROJECTOR, Role, Viewer

DEVICE_COOKIE = "highdie_device"
_LONGEST_COOKIE = 400 * 24 * 3600  # browsers allow no more


class DoorConverter:
    regex = "gm/[0-9]{1,18}|play/[0-9]{1,18}|projector/[a-z0-9]{1,32}"

    def to_python(self, value: str) -> str:
        return value

    to_url = to_python


def account_of(request: HttpRequest) -> Account:
    if not isinstance(request.user, Account):
        raise PermissionDenied(_("This is for the game master. Sign in first."))
    return request.user


def device_of(request: HttpRequest) -> str:
    return digest(request.COOKIES.get(DEVICE_COOKIE, ""))


def remember_device(request: HttpRequest, response: HttpResponse) -> None:
    """Gives this browser the cookie that its seats hang on, or renews the one it has."""
    value = request.COOKIES.get(DEVICE_COOKIE) or secrets.token_urlsafe(24)
    response.set_cookie(
        DEVICE_COOKIE,
        value,
        _LONGEST_COOKIE,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def seats_of(request: HttpRequest) -> QuerySet[Seat]:
    return Seat.objects.filter(device=device_of(request), gone=False, campaign__gone=False)


def campaign_to_join(token: str) -> Campaign:
    if campaign := Campaign.objects.filter(join_token=token).first():
        return campaign
    raise PermissionDenied(_("This link is old or mistyped. Ask the GM for the current one."))


def admit(request: HttpRequest, door: str, roles: Collection[Role]) -> Viewer:
    asked, key = door.split("/")
    if asked not in roles:
        raise PermissionDenied(_("That is not open to you at this table."))
    if asked == GM:
        if not account_of(request).campaigns.filter(pk=key).exists():
            raise PermissionDenied(_("This is not one of your campaigns."))
        return Viewer(GM, int(key), proof=request.session.session_key or "")
    if asked == PLAYER:
        if seat := seats_of(request).filter(campaign_id=int(key)).first():
            return Viewer(PLAYER, seat.campaign_id, seat.pk)
        raise PermissionDenied(_("You have no seat at this table. Ask the GM for the link."))
    if campaign := Campaign.objects.filter(projector_token=key).first():
        return Viewer(PROJECTOR, campaign.pk, proof=key)
    raise PermissionDenied(_("This projector link is old or mistyped. Ask the GM for a new one."))


def still_welcome(campaign: Campaign, viewers: Collection[Viewer]) -> set[Viewer]:
    """Those of `viewers` who have not since been removed, signed out or had their link reset."""
    seat_ids = [viewer.seat_id for viewer in viewers if viewer.seat_id]
    keys = [viewer.proof for viewer in viewers if viewer.is_gm]
    seated = Seat.objects.filter(pk__in=seat_ids, gone=False)
    signed_in = SignIn.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    good: dict[Role, Collection[object]] = {
        PLAYER: set(seated.values_list("pk", flat=True)),
        GM: set(signed_in.values_list("pk", flat=True)),
        PROJECTOR: {campaign.projector_token},
    }
    return {viewer for viewer in viewers if (viewer.seat_id or viewer.proof) in good[viewer.role]}
