"""The host's account: signing in by link or password, and choosing that password."""

import secrets
from datetime import timedelta

from django import forms
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import replies
from campaigns.access import account_of
from campaigns.live import wakeups
from campaigns.models import Account, SignInLink, digest

LINK_LIFE = timedelta(days=1)


def host_account() -> Account:
    """The first account, made without a password if there is none."""
    return Account.objects.order_by("pk").first() or Account.objects.create_user("gm")


def new_sign_in_path(account: Account) -> str:
    token, now = secrets.token_urlsafe(24), timezone.now()
    SignInLink.objects.filter(expires__lt=now).delete()
    SignInLink.objects.create(account=account, digest=digest(token), expires=now + LINK_LIFE)
    return reverse("sign_in_link", args=[token])


@never_cache
def sign_in_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST spends the link, so that a preview or a prefetch cannot."""
    links = SignInLink.objects.filter(digest=digest(token), expires__gt=timezone.now())
    link = links.select_related("account").first()
    if link and request.method != "POST":
        return render(request, "campaigns/sign_in_link.html")
    # Of two browsers racing for one link, only one deletes it.
    if link and links.delete()[0]:
        auth.login(request, link.account)
    elif not request.user.is_authenticated:
        raise PermissionDenied(
            _("This sign-in link is used up or old. Start Highdie again and it prints a new one.")
        )
    return redirect("home")


@require_POST
def sign_in(request: HttpRequest) -> HttpResponse:
    form = replies.valid(AuthenticationForm(request, request.POST))
    auth.login(request, form.get_user())
    return replies.respond(request, {"goto": reverse("home")})


def _recheck_screens(account: Account) -> None:
    for campaign_id in account.campaigns.values_list("pk", flat=True):
        wakeups.announce(campaign_id)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    auth.logout(request)
    _recheck_screens(account)
    return replies.respond(request, {"goto": reverse("home")})


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("New password"),
        max_length=200,
        strip=False,
        validators=[validate_password],
    )


@require_POST
def set_password(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    account.set_password(replies.valid(PasswordForm(request.POST)).cleaned_data["password"])
    account.save(update_fields=["password"])
    auth.update_session_auth_hash(request, account)
    _recheck_screens(account)
    notice = _("Saved. Sign in on any device as “%(name)s” with this password.")
    return replies.respond(request, {"notice": notice % {"name": account.username}})
