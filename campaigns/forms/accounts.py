"""Signing in, joining, and inviting."""

from django import forms
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import SingleLineField
from campaigns.queries.seats import MAX_SEAT_NAME


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=_("New password"), max_length=200, strip=False, validators=[validate_password]
    )


class GuestForm(forms.Form):
    name = UsernameField(
        label=_("Username"), max_length=40, validators=[UnicodeUsernameValidator()]
    )


class PinForm(forms.Form):
    pin = forms.RegexField(
        r"^[0-9]{4,12}$",
        label=_("PIN"),
        strip=True,
        error_messages={"invalid": _("Use 4 to 12 digits.")},
    )


class JoinForm(forms.Form):
    name = SingleLineField(label=_("Your name"), max_length=MAX_SEAT_NAME)
    ask = forms.BooleanField(required=False)  # without it, a name that is taken gets a number


class ClaimForm(forms.Form):
    seat = forms.IntegerField(required=False)  # none: never mind


class AddressForm(forms.Form):
    host = SingleLineField(
        label="",
        max_length=253,
        validators=[
            RegexValidator(
                r"^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?(:[0-9]{1,5})?$",
                _("Give the address alone, like 192.168.1.20 or laptop.local."),
            )
        ],
    )
