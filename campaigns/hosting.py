"""What the GM sets for the whole table: its links, and who may see them."""

from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import addresses
from campaigns.actions import Action, action
from campaigns.edits import Line
from campaigns.models import new_token
from campaigns.screens import Table, panel, screen
from campaigns.seats import seated
from campaigns.viewers import GM, Viewer


@screen(GM)
def invite(table: Table, viewer: Viewer) -> dict[str, Any]:
    campaign, host = table.campaign, addresses.for_phones()
    return {
        "template": "campaigns/invite.html",
        "links": panel(
            "campaigns/invite.html#links",
            viewer,
            join_url=addresses.join_url(campaign),
            projector_url=addresses.projector_url(campaign),
            shows_join_code=campaign.shows_join_code,
        ),
        "address": panel(
            "campaigns/invite.html#address",
            viewer,
            host=host,
            only_here=addresses.is_loopback(host),
            others=tuple(found for found in addresses.interfaces() if found.host != host),
        ),
        "players": panel(
            "campaigns/invite.html#players",
            viewer,
            seats=tuple(seated(campaign).values_list("pk", "name")),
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
    act.reply["notice"] = _("The old links no longer work. Open the new one on the projector.")


class AddressForm(forms.Form):
    host = Line(
        label="",
        max_length=253,
        validators=[
            RegexValidator(
                r"^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$",
                gettext_lazy("Give the address alone, like 192.168.1.20 or laptop.local."),
            )
        ],
    )


@action(GM, form=AddressForm)
def pick_address(act: Action, form: AddressForm) -> None:
    addresses.pick(form.cleaned_data["host"])
