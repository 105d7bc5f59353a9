"""The GM's Invite page: the table's links, who may see them, and the address in them."""

from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.core.validators import RegexValidator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from campaigns import access, addresses
from campaigns.actions import Action, action
from campaigns.doors import pairing
from campaigns.doors.accounts import host_account
from campaigns.doors.seats import told_apart
from campaigns.edits import Line
from campaigns.models import Campaign, Pairing, new_token
from campaigns.panels import panel
from campaigns.screens import screen
from campaigns.table import Table
from campaigns.viewers import GM, Viewer


def _is_host(viewer: Viewer, campaign: Campaign) -> bool:
    return viewer.owns_campaign and campaign.gm_id == host_account().pk


@screen(GM)
def invite(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign, host = table.campaign, addresses.for_phones()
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
            code=pairing.code_of(campaign),
        ),
        "address": panel(
            "campaigns/invite.html#address",
            viewer,
            host=host,
            may_pick=_is_host(viewer, campaign),
            public=bool(settings.PUBLIC_URL),
            contained=settings.IN_CONTAINER,
            only_here=only_here,
            others=tuple(found for found in addresses.interfaces() if found.host != host),
        ),
        "players": panel(
            "campaigns/invite.html#players",
            viewer,
            seats=tuple((seat.pk, label, seat.co_gm) for seat, label in told_apart(campaign)),
            owner=viewer.owns_campaign,
        ),
    }


class JoinCodeForm(forms.Form):
    show = forms.BooleanField(required=False)


@action(GM, form=JoinCodeForm)
def show_join_code(act: Action, form: JoinCodeForm) -> None:
    act.set_unlogged(act.campaign, shows_join_code=form.cleaned_data["show"])


@action(GM)
def reset_links(act: Action) -> None:
    # Both at once, since the projector may be showing the players' link.
    act.set_unlogged(act.campaign, join_token=new_token(), projector_token=new_token())
    Pairing.objects.filter(campaign=act.campaign).delete()
    act.reply["notice"] = _("The old links no longer work. Open the new one on the projector.")


class AddressForm(forms.Form):
    host = Line(
        label="",
        max_length=253,
        validators=[
            RegexValidator(
                r"^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?(:[0-9]{1,5})?$",
                gettext_lazy("Give the address alone, like 192.168.1.20 or laptop.local."),
            )
        ],
    )


@action(GM, form=AddressForm)
def pick_address(act: Action, form: AddressForm) -> None:
    # It goes into every campaign's links.
    if not _is_host(act.viewer, act.campaign):
        raise PermissionDenied(_("Only the host can do that."))
    addresses.pick(form.cleaned_data["host"])


@require_safe
def connecting(request: HttpRequest, door: str) -> HttpResponse:
    viewer = access.admit(request, door, [GM])
    url = addresses.url_for_others("/")
    context = {
        "back": viewer.url("invite"),
        "url": url,
        # Behind a proxy or in a container, this is not the port that the server listens on.
        "port": urlsplit(url).port or (443 if settings.HTTPS else 80),
        "only_here": addresses.only_here(),
        "public": bool(settings.PUBLIC_URL),
    }
    return render(request, "campaigns/connecting.html", context)
