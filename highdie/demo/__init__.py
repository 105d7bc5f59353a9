"""Campaigns that are ready to play."""

from django.db import transaction

from campaigns.models import Account, Campaign
from campaigns.services.actions import acting
from campaigns.services.campaigns import make_campaign
from campaigns.viewers import as_gm
from dungeons.services import rooms
from highdie.demo import mondays, tallow

# By ruleset. The last is the one that opens, and whose links are printed.
_DEMOS = {"warhammer": tallow.fill, "darkworm": mondays.fill}


@transaction.atomic
def ensure_demo(account: Account) -> Campaign:
    """Adds those that are missing, and makes the last the account's latest campaign."""
    for key, fill in _DEMOS.items():
        found = account.campaigns.filter(demo=key).first()
        campaign = found or make_campaign(account, "", key, demo=key)
        with acting(as_gm(campaign)) as act:
            if not found:
                dungeon = fill(act)
                act.take_changes()
                rooms.enter(act, dungeon.rooms.all()[0])
    return campaign
