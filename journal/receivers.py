from django.dispatch import receiver

from campaigns.models import Campaign
from campaigns.services.actions import Action
from campaigns.signals import renamed, settings_changed
from journal.presenters.recap_drafts import grim_recaps
from journal.services import links, recaps

renamed.connect(links.follow_rename)


@receiver(settings_changed)
def soften_recaps(act: Action, before: Campaign, **_signal: object) -> None:
    """Keeps grim words in old recaps from a table that has just become a family one."""
    if act.campaign.family and not before.family:
        recaps.soften_recaps(act, grim_recaps(before, act.campaign))
