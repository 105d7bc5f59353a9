from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character


class Fight(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="fights")
    round = models.PositiveIntegerField(default=0)  # how many have been rolled
    last = models.JSONField(null=True)  # a `RollPlan`, for doing the same again
    lethal = models.BooleanField(default=False)
    lent = models.BooleanField(default=False)  # everyone has dice from the GM
    over = models.BooleanField(default=False)
    gone = models.BooleanField(default=False)

    def clean(self) -> None:
        others = self.campaign.fights.filter(over=False, gone=False).exclude(pk=self.pk)
        if not (self.over or self.gone) and others.exists():
            raise ValidationError(_("Another fight has begun since."))


class Fighter(models.Model):
    class Role(models.TextChoices):
        """In a team with a leader, from its first round until it disbands."""

        LEADER = "leader"
        HELPER = "helper"

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="fighters")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    side = models.PositiveIntegerField()  # 0 or 1
    out = models.BooleanField(default=False)
    judged = models.BooleanField(default=False)  # the winner has said what becomes of them
    choice = models.JSONField(null=True)  # the `Choice` that stands until they make another
    role = models.CharField(max_length=10, choices=Role, blank=True)
    volunteered = models.BooleanField(default=False)  # so their side's next leader rolls double
    last_round = models.PositiveIntegerField(default=0)
    gone = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("fight", "character", name="one_place_in_a_fight")]

    def clean(self) -> None:
        if self.fight.over:
            raise ValidationError(_("That fight has been ended since. Undo its end first."))
        if self.judged and not self.out:
            raise ValidationError(_("Their fate has been decided since. Undo that first."))


class Call(models.Model):
    """A roll that is waiting: for players to commit their pools, or for real dice to be read."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="calls")
    plan = models.JSONField()  # a `RollPlan`
    roll = models.JSONField(null=True)  # a `Roll`, once the dice have been picked up

    class Meta:
        ordering = ["id"]
