"""A GM's account: its sign-in links, its password, and the other GMs whom the host invites."""

import secrets
from datetime import timedelta

from django.contrib import auth
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session as SignIn
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import addresses
from campaigns.live import wakeups
from campaigns.models import Account, Handover, Seat, SignInLink, digest
from campaigns.queries.permissions import host_account
from campaigns.refusals import Conflict
from rulebook.refusal import Refusal

_INVITATION_DAYS = 7


def new_sign_in_path(account: Account, days: int = 1) -> str:
    token, expires = secrets.token_urlsafe(24), timezone.now() + timedelta(days=days)
    SignInLink.objects.create(account=account, digest=digest(token), expires=expires)
    return reverse("sign_in_link", args=[token])


def recheck_screens(account: Account) -> None:
    for campaign_id in account.campaigns.values_list("pk", flat=True):
        wakeups.announce(campaign_id)


def sign_out_everywhere(account: Account, but: str | None = None) -> None:
    for signed_in in SignIn.objects.exclude(pk=but):
        if signed_in.get_decoded().get(auth.SESSION_KEY) == str(account.pk):
            signed_in.delete()
    Handover.objects.filter(account=account).update(account=None)
    recheck_screens(account)


def no_way_back(account: Account) -> Conflict:
    if account == host_account():
        words = _(
            "You have no password. Unless you set one first, you will need the link that Highdie "
            "prints when it is started again."
        )
    else:
        words = _(
            "You have no password. Unless you set one first, you will need a new link from the "
            "host to sign in again."
        )
    return Conflict(words, offer=_("Sign out anyway"))


def set_password(account: Account, password: str) -> None:
    account.set_password(password)
    account.save(update_fields=["password"])


def invite_gm(name: str) -> Account:
    name, unusable = name.lower(), make_password(None)
    guest, new = Account.objects.get_or_create(username=name, defaults={"password": unusable})
    if not new:
        raise Refusal(_("There is a game master called “%(name)s” already."), name=name)
    return guest


def renew_invitation(guest: Account) -> str:
    """The link is stored only as a digest, so this is the one time that it can be shown."""
    guest.is_active = True
    guest.save(update_fields=["is_active"])
    SignInLink.objects.filter(account=guest).delete()
    return addresses.url_for_others(new_sign_in_path(guest, _INVITATION_DAYS))


@transaction.atomic
def shut_out(guest: Account) -> None:
    """Their campaigns stay, and a new link gives them back."""
    guest.is_active = False
    guest.set_unusable_password()
    guest.save(update_fields=["is_active", "password"])
    SignInLink.objects.filter(account=guest).delete()
    Seat.objects.filter(campaign__gm=guest).update(co_gm=False)  # one may be their own phone
    sign_out_everywhere(guest)
