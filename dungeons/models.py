from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign
from characters.models import RATINGS, Character
from dungeons.keytext import MAX_NOTES
from rulebook.cliches import MAX_NAME, Rated


class Dungeon(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="dungeons")
    title = models.CharField(_("Title"), max_length=MAX_NAME)
    cliche = models.CharField(_("Dungeon Cliché"), max_length=MAX_NAME, blank=True)
    rating = models.PositiveSmallIntegerField(
        _("Rating"), null=True, blank=True, validators=RATINGS
    )
    notes = models.TextField(_("GM notes"), blank=True, max_length=MAX_NOTES)
    entered = models.PositiveIntegerField(default=0)  # when last, as a number in the log
    gone = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title


class Room(models.Model):
    SHOWN_IN_LOG = ("name",)

    dungeon = models.ForeignKey(Dungeon, models.CASCADE, related_name="rooms")
    key = models.CharField(_("Key"), max_length=8)
    name = models.CharField(_("Room"), max_length=MAX_NAME)
    rating = models.PositiveSmallIntegerField(
        _("Rating"), null=True, blank=True, validators=RATINGS
    )
    notes = models.TextField(_("GM notes"), blank=True, max_length=MAX_NOTES)
    revealed = models.BooleanField(default=False)
    current = models.BooleanField(default=False)
    # Made when the room is first entered. It holds the room's losses.
    foe = models.OneToOneField(Character, models.SET_NULL, null=True, related_name="+")
    gone = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def clean(self) -> None:
        here = Room.objects.filter(dungeon__campaign=self.dungeon.campaign_id, current=True)
        if self.current and (self.gone or self.dungeon.gone or here.exclude(pk=self.pk).exists()):
            raise ValidationError(_("The party is somewhere else now."))

    @property
    def cliche(self) -> Rated | None:
        """Its own, or else the dungeon's."""
        if self.rating:
            return Rated(self.name, self.rating)
        dungeon = self.dungeon
        return Rated(dungeon.cliche or self.name, dungeon.rating) if dungeon.rating else None
