"""Campaigns that are ready to play."""

from django.db import transaction

from campaigns.models import Account, Campaign
from campaigns.services.actions import acting
from campaigns.services.campaigns import make_campaign
from campaigns.viewers import as_gm
from dungeons.services import rooms
from highdie.demo import mondays, perigee, tallow

# By ruleset. A new one goes last, so that the others keep their ids.
_DEMOS = {"warhammer": tallow.fill, "darkworm": mondays.fill, "risus": perigee.fill}
_OPENS = "darkworm"  # and has its links printed


@transaction.atomic
def ensure_demo(account: Account) -> Campaign:
    """Adds those that are missing, and makes the one that opens the account's latest campaign."""
    demos = {
        key: account.campaigns.filter(demo=key).first() or _make(account, key) for key in _DEMOS
    }
    with acting(as_gm(demos[_OPENS])) as act:
        return act.campaign


def _make(account: Account, key: str) -> Campaign:
    with acting(as_gm(make_campaign(account, "", key, demo=key))) as act:
        dungeon = _DEMOS[key](act)
        act.take_changes()
        rooms.enter(act, dungeon.rooms.all()[0])
    return act.campaign
