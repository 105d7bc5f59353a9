"""Taking a seat or moving one to another device, and the links that offer seats."""

import secrets
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import addresses
from campaigns.models import Claim, Pairing, Seat, digest, new_token
from campaigns.queries.permissions import is_host
from campaigns.queries.seats import MAX_SEATS, claims_in, free_name, seated
from campaigns.services.actions import Action
from campaigns.viewers import require_owner
from rulebook.refusal import Refusal


def take_seat(act: Action, device: str, name: str) -> Seat:
    campaign = act.campaign
    if seated(campaign).exclude(device=device).count() >= MAX_SEATS:
        raise Refusal(_("This table is full: it seats %(most)s."), most=MAX_SEATS)
    name = free_name(campaign, device, name)
    claims_in(campaign).filter(device=device).delete()
    return campaign.seats.update_or_create(device=device, defaults={"name": name, "gone": False})[0]


def claim_seat(act: Action, device: str, seat: int | None) -> None:
    """With no seat, they take their request back."""
    claims_in(act.campaign).filter(device=device).delete()
    if seat:
        Claim.objects.create(
            seat=get_object_or_404(seated(act.campaign), pk=seat),
            device=device,
            number=10 + secrets.randbelow(90),
            expires=timezone.now() + timedelta(days=1),
        )


def drop_claim(act: Action, pk: int) -> Claim:
    claim = claims_in(act.campaign).filter(pk=pk).first()
    if not claim:
        raise Refusal(_("They are no longer asking."))
    claim.delete()
    return claim


def move_seat(act: Action, pk: int) -> None:
    claim = drop_claim(act, pk)
    # A device holds one seat in a campaign, and this one may have been removed from another.
    act.campaign.seats.filter(device=claim.device).update(device=digest(new_token()))
    # One careless tap should not give a stranger the GM's screen.
    if claim.seat.co_gm:
        act.notify(_("The seat has moved. Make them a co-GM again under Invite."))
    act.set_unlogged(claim.seat, device=claim.device, co_gm=False, handed_over=False)


def set_co_gm(act: Action, pk: int, co_gm: bool) -> None:
    require_owner(act.viewer)
    act.set_unlogged(get_object_or_404(seated(act.campaign), pk=pk), co_gm=co_gm)


def show_join_code(act: Action, show: bool) -> None:
    act.set_unlogged(act.campaign, shows_join_code=show)


def reset_links(act: Action) -> None:
    # Both at once, since the projector may be showing the players' link.
    act.set_unlogged(act.campaign, join_token=new_token(), projector_token=new_token())
    Pairing.objects.filter(campaign=act.campaign).delete()
    act.notify(_("The old links no longer work. Open the new one on the projector."))


def pick_address(act: Action, host: str) -> None:
    # It goes into every campaign's links.
    if not is_host(act.viewer, act.campaign):
        raise PermissionDenied(_("Only the host can do that."))
    addresses.pick(host)
