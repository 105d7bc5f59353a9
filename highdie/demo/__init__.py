"""Campaigns that are ready to play."""

from django.db import transaction

from campaigns.actions import acting, as_gm
from campaigns.models import Account, Campaign
from dungeons import rooms
from highdie.demo import mondays, tallow
from rulebook.rulesets import RULESETS

# By ruleset. The last is the one that opens, and whose links are printed.
_DEMOS = {"warhammer": tallow.fill, "darkworm": mondays.fill}


@transaction.atomic
def ensure_demo(account: Account) -> Campaign:
    """Adds those that are missing, and makes the last the account's latest campaign."""
    for key, fill in _DEMOS.items():
        defaults = {"ruleset": key, **RULESETS[key].settings}
        campaign, new = account.campaigns.get_or_create(demo=key, defaults=defaults)
        with acting(as_gm(campaign)) as act:
            if new:
                dungeon = fill(act)
                act.take_changes()
                rooms.enter(act, dungeon.rooms.all()[0])
    return campaign
