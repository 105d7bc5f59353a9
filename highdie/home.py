"""The front page: the host's campaigns, and the way back to a player's seat."""

from collections.abc import Callable

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, replies
from campaigns.actions import as_gm
from campaigns.edits import Line
from campaigns.models import Account, Campaign, ruleset_choices
from campaigns.viewers import PLAYER, Viewer
from highdie import demo
from rulebook.rulesets import DEFAULT, RULESETS


@require_safe
@never_cache
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    account = request.user if isinstance(request.user, Account) else None
    campaigns = account.campaigns.select_related("session") if account else ()
    seats = access.seats_of(request).select_related("campaign")
    context = {
        "account": account,
        "rulesets": ruleset_choices(),
        "campaigns": [(campaign, as_gm(campaign).url("play")) for campaign in campaigns],
        "seats": [(seat, Viewer(PLAYER, seat.campaign_id).url("play")) for seat in seats],
    }
    return render(request, "highdie/home.html", context)


def _open_new(request: HttpRequest, account: Account, make: Callable[[], Campaign]) -> HttpResponse:
    with transaction.atomic():
        # There is no campaign to lock yet.
        Account.objects.select_for_update().get(pk=account.pk)
        reply = replies.once(request, str(account.pk), lambda: {"goto": as_gm(make()).url("play")})
    return replies.respond(request, reply)


class CampaignForm(forms.Form):
    name = Line(label=gettext_lazy("Campaign name"), max_length=80)
    ruleset = forms.ChoiceField(choices=ruleset_choices, required=False)


@require_POST
def make_campaign(request: HttpRequest) -> HttpResponse:
    account = access.account_of(request)
    data = replies.valid(CampaignForm(request.POST)).cleaned_data
    rules = RULESETS[data["ruleset"] or DEFAULT]
    fields = {"name": data["name"], "ruleset": rules.key, **rules.settings}
    return _open_new(request, account, lambda: account.campaigns.create(**fields))


@require_POST
def make_demo(request: HttpRequest) -> HttpResponse:
    account = access.account_of(request)
    return _open_new(request, account, lambda: demo.ensure_demo(account))
