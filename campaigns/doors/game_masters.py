"""The other GMs of a club, whom the host invites. Each has campaigns of their own."""

from django import forms
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.hashers import make_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, addresses, replies
from campaigns.doors import accounts
from campaigns.models import Account, Seat, SignInLink
from rulebook.refusal import Refusal

_INVITATION_DAYS = 7


def _guests(request: HttpRequest) -> QuerySet[Account]:
    host = access.account_of(request)
    if host != accounts.host_account():
        raise PermissionDenied(_("Only the host can do that."))
    return Account.objects.exclude(pk=host.pk).order_by("username")


@require_safe
@never_cache
def game_masters(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/game_masters.html", {"guests": _guests(request)})


def _invitation(request: HttpRequest, guest: Account) -> HttpResponse:
    """The link is stored only as a digest, so this is the one time that it can be shown."""
    SignInLink.objects.filter(account=guest).delete()
    link = addresses.url_for_others(accounts.new_sign_in_path(guest, _INVITATION_DAYS))
    context = {"guests": _guests(request), "invited": guest.username, "link": link}
    html = render_to_string("campaigns/game_masters.html#guests", context)
    return replies.respond(request, {"panel": html}, reverse("game_masters"))


class GuestForm(forms.Form):
    name = UsernameField(
        label=gettext_lazy("Username"), max_length=40, validators=[UnicodeUsernameValidator()]
    )


@require_POST
def invite_gm(request: HttpRequest) -> HttpResponse:
    _guests(request)
    name = replies.valid(GuestForm(request.POST)).cleaned_data["name"].lower()
    guest, new = Account.objects.get_or_create(
        username=name, defaults={"password": make_password(None)}
    )
    if not new:
        raise Refusal(_("There is a game master called “%(name)s” already."), name=name)
    return _invitation(request, guest)


@require_POST
def invite_gm_again(request: HttpRequest, pk: int) -> HttpResponse:
    guest = get_object_or_404(_guests(request), pk=pk)
    guest.is_active = True
    guest.save(update_fields=["is_active"])
    return _invitation(request, guest)


@require_POST
@transaction.atomic
def shut_out_gm(request: HttpRequest, pk: int) -> HttpResponse:
    """Their campaigns stay, and a new link gives them back."""
    guest = get_object_or_404(_guests(request), pk=pk)
    guest.is_active = False
    guest.set_unusable_password()
    guest.save(update_fields=["is_active", "password"])
    SignInLink.objects.filter(account=guest).delete()
    Seat.objects.filter(campaign__gm=guest).update(co_gm=False)  # one may be their own phone
    accounts.sign_out_everywhere(guest)
    return replies.respond(request, {"goto": reverse("game_masters")})
