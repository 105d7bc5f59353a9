"""A GM's account: signing in by link or password, and choosing that password."""

import secrets
from datetime import timedelta

from django import forms
from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.contrib.sessions.models import Session as SignIn
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import access, addresses, limits, replies
from campaigns.access import account_of
from campaigns.live import wakeups
from campaigns.models import Account, Handover, Seat, SignInLink, digest

# Marks a browser that has signed in before, whose tries no stranger can then use up.
_KNOWN_COOKIE = "highdie_known"
_CURTAIN_COOKIE = "highdie_curtain"


def host_account() -> Account:
    """The first account, made without a password if there is none."""
    return Account.objects.order_by("pk").first() or Account.objects.create_user("gm")


def new_sign_in_path(account: Account, days: int = 1) -> str:
    token, expires = secrets.token_urlsafe(24), timezone.now() + timedelta(days=days)
    SignInLink.objects.create(account=account, digest=digest(token), expires=expires)
    return reverse("sign_in_link", args=[token])


def locked_seats(request: HttpRequest) -> QuerySet[Seat]:
    return Seat.objects.filter(device=access.device_of(request), handed_over=True)


def end_handover(request: HttpRequest) -> None:
    Handover.objects.filter(device=access.device_of(request)).delete()
    locked_seats(request).update(handed_over=False)


def draw_curtain(request: HttpRequest, response: HttpResponse) -> None:
    """Empties every GM's page that this browser has open: see `static/js/curtain.js`."""
    response.set_cookie(
        _CURTAIN_COOKIE,
        secrets.token_hex(8),
        settings.SESSION_COOKIE_AGE,
        samesite="Lax",
        secure=request.is_secure(),
    )


def _let_in(request: HttpRequest, account: Account, response: HttpResponse) -> HttpResponse:
    if request.user.is_authenticated and request.user != account:
        draw_curtain(request, response)
    auth.login(request, account)
    # A player may have an account too, which must not unlock the seat of a co-GM who lent this.
    lent = access.handover_of(request)
    if not (lent and lent.account == account):
        locked_seats(request).exclude(campaign__gm=account).update(co_gm=False)
    end_handover(request)
    if account == host_account():
        addresses.learn(request.get_host())
    response.set_signed_cookie(
        _KNOWN_COOKIE,
        secrets.token_urlsafe(12),
        salt=account.username,
        max_age=settings.SESSION_COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


@never_cache
def sign_in_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a tap spends the link, so that a preview or a prefetch cannot."""
    links = SignInLink.objects.filter(digest=digest(token), expires__gt=timezone.now())
    link = links.select_related("account").first()
    if link and request.method != "POST":
        return render(request, "campaigns/sign_in_link.html", {"name": link.account.username})
    # Of two browsers racing for one link, only one deletes it.
    if link and links.delete()[0]:
        return _let_in(request, link.account, redirect("home"))
    if request.user.is_authenticated:
        return redirect("home")
    message = _(
        "This sign-in link is used up or old. Ask the host for another. "
        "If you are the host, start Highdie again and it prints one."
    )
    raise access.wrong_link(request, message)


def _guess_at_password(request: HttpRequest, name: str) -> limits.Guess:
    if browser := request.get_signed_cookie(_KNOWN_COOKIE, "", salt=name):
        return limits.Guess((limits.PASSWORDS_FROM_A_KNOWN_BROWSER, browser))
    address = limits.address_of(request)
    return limits.Guess(
        (limits.PASSWORDS_FOR_A_NAME_FROM_AN_ADDRESS, (name, address)),
        (limits.PASSWORDS_FROM_AN_ADDRESS, address),
        (limits.PASSWORDS_FOR_A_NAME, name),
    )


@require_POST
def sign_in(request: HttpRequest) -> HttpResponse:
    typed = request.POST.dict()
    typed["username"] = name = Account.normalize_username(typed.get("username", "")).strip().lower()
    guess = _guess_at_password(request, name)
    account = replies.valid(AuthenticationForm(request, typed)).get_user()
    guess.was_right()
    return _let_in(request, account, replies.respond(request, {"goto": reverse("home")}))


def recheck_screens(account: Account) -> None:
    for campaign_id in account.campaigns.values_list("pk", flat=True):
        wakeups.announce(campaign_id)


def sign_out_everywhere(account: Account, but: str | None = None) -> None:
    for signed_in in SignIn.objects.exclude(pk=but):
        if signed_in.get_decoded().get(auth.SESSION_KEY) == str(account.pk):
            signed_in.delete()
    Handover.objects.filter(account=account).update(account=None)
    recheck_screens(account)


def _no_way_back(account: Account) -> replies.Conflict:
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
    return replies.Conflict(words, offer=_("Sign out anyway"))


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    wary = request.POST.get("warn") and not request.POST.get("anyway")
    if wary and not account.has_usable_password():
        raise _no_way_back(account)
    auth.logout(request)
    recheck_screens(account)
    response = replies.respond(request, {"goto": reverse("home")})
    draw_curtain(request, response)
    return response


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
    sign_out_everywhere(account, but=request.session.session_key)
    notice = _("Saved. Sign in on any device as “%(name)s” with this password.")
    return replies.respond(request, {"notice": notice % {"name": account.username}})
