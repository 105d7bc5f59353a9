"""The front page: the host's campaigns, and the way back to a player's seat."""

from collections.abc import Callable

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, replies
from campaigns.actions import Action, acting, action, as_gm
from campaigns.doors.accounts import host_account
from campaigns.edits import Line
from campaigns.models import Account, Campaign, Seat, ruleset_choices
from campaigns.namesakes import told_apart
from campaigns.viewers import GM, PLAYER, Viewer
from highdie import demo
from journal.removed import days_left, recently_removed
from rulebook.rulesets import DEFAULT, RULESETS


def _way_in(viewer: Viewer, campaign: Campaign) -> str:
    """After an evening has ended, the first question is where we were."""
    between = not campaign.session_id and campaign.sessions.filter(gone=False).exists()
    return viewer.url("campaign_home" if between else "play")


def _way_to(seat: Seat) -> str:
    return _way_in(Viewer(GM if seat.runs_the_game else PLAYER, seat.campaign_id), seat.campaign)


@require_safe
@never_cache
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    account = request.user if isinstance(request.user, Account) else None
    campaigns = account.campaigns.select_related("session") if account else ()
    removed = recently_removed(Campaign.with_removed.filter(gm=account)) if account else ()
    seats = access.seats_of(request).select_related("campaign")
    names = told_apart([*campaigns, *removed, *(seat.campaign for seat in seats)])
    context = {
        "account": account,
        "host": account and account == host_account(),
        "locked": access.handover_of(request),
        "rulesets": ruleset_choices(),
        "campaigns": [(one, names[one.pk], _way_in(as_gm(one), one)) for one in campaigns],
        "seats": [(seat, names[seat.campaign_id], _way_to(seat)) for seat in seats],
        "removed": [(one, names[one.pk], days_left(one)) for one in removed],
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


@action(GM)
def remove_campaign(act: Action) -> None:
    access.require_owner(act.viewer)
    act.set_unlogged(act.campaign, gone=True)
    act.reply["goto"] = reverse("home")


@require_POST
def restore_campaign(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = get_object_or_404(Campaign.with_removed, pk=pk, gm=access.account_of(request))
    with acting(as_gm(campaign)) as act:
        act.set_unlogged(act.campaign, gone=False)
    return replies.respond(request, {"goto": reverse("home")})
