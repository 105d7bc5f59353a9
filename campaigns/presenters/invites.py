"""The GM's Invite page with its help, and the page that the players' link opens."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from campaigns import addresses
from campaigns.models import Campaign, Pairing
from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.queries.permissions import is_host
from campaigns.queries.seats import claims_in, free_name, labelled_seats, namesakes
from campaigns.viewers import Viewer


def _tv_code(campaign: Campaign) -> str:
    pairing = Pairing.objects.filter(campaign=campaign, expires__gt=timezone.now()).first()
    return f"{pairing.code[:3]} {pairing.code[3:]}" if pairing else ""


def invite_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    campaign, host = snapshot.campaign, addresses.for_phones()
    only_here = addresses.only_here()
    return {
        "template": "campaigns/invite.html",
        "links": panel(
            "campaigns/invite.html#links",
            viewer,
            only_here=only_here,
            join_url=addresses.join_url(campaign),
            projector_url=addresses.projector_url(campaign),
            shows_join_code=campaign.shows_join_code,
            tv_url=addresses.url_for_others(reverse("tv")),
            code=_tv_code(campaign),
        ),
        "address": panel(
            "campaigns/invite.html#address",
            viewer,
            host=host,
            may_pick=is_host(viewer, campaign),
            public=bool(settings.PUBLIC_URL),
            contained=settings.IN_CONTAINER,
            only_here=only_here,
            others=tuple(found for found in addresses.interfaces() if found.host != host),
        ),
        "players": panel(
            "campaigns/invite.html#players",
            viewer,
            seats=tuple((seat.pk, label, seat.co_gm) for seat, label in labelled_seats(campaign)),
            owner=viewer.owns_campaign,
        ),
    }


def connecting_page(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict) -> Page:
    url = addresses.url_for_others("/")
    return {
        "template": "campaigns/invite_help.html",
        "back": viewer.url("invite"),
        "url": url,
        # Behind a proxy or in a container, this is not the port that the server listens on.
        "port": urlsplit(url).port or (443 if settings.HTTPS else 80),
        "only_here": addresses.only_here(),
        "public": bool(settings.PUBLIC_URL),
    }


def join_choices(campaign: Campaign, device: str, name: str) -> dict[str, Any]:
    return {
        "campaign_name": campaign.name,
        "token": campaign.join_token,
        "seats": [(seat.pk, label) for seat, label in labelled_seats(campaign)],
        "namesakes": [(seat.pk, label) for seat, label in namesakes(campaign, device, name)],
        "free_name": name and free_name(campaign, device, name),
        "claim": claims_in(campaign).filter(device=device).first(),
    }
