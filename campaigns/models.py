import hashlib
import secrets

from django.contrib.auth.models import AbstractUser
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rulebook import making, rulesets

# Links are sometimes typed with a TV remote, so no capitals and no look-alikes. 79 bits.
_TOKEN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_token() -> str:
    return "".join(secrets.choice(_TOKEN_LETTERS) for _ in range(16))


def digest(secret: str) -> str:
    """What is stored in place of a secret that only ever needs recognising."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Account(AbstractUser):
    """A game master. Players have seats instead."""


class SignInLink(models.Model):
    account = models.ForeignKey(Account, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()


class Address(models.Model):
    """The GM's correction of the address at which phones reach this machine. One row at most."""

    host = models.CharField(max_length=255)
    # One picked from the network interfaces lapses when the laptop joins another network.
    from_interface = models.BooleanField()


class Campaign(models.Model):
    gm = models.ForeignKey(Account, models.PROTECT, related_name="campaigns")
    name = models.CharField(_("Campaign name"), max_length=80)
    ruleset = models.CharField(max_length=20, default=rulesets.DEFAULT)
    budget = models.PositiveSmallIntegerField(
        _("Dice for a new hero"),
        default=making.BUDGET,
        validators=[MinValueValidator(1), MaxValueValidator(40)],
    )
    join_token = models.CharField(max_length=32, unique=True, default=new_token)
    projector_token = models.CharField(max_length=32, unique=True, default=new_token)
    shows_join_code = models.BooleanField(default=False)
    is_demo = models.BooleanField(default=False)
    session = models.ForeignKey("Session", models.SET_NULL, null=True, related_name="+")
    last_seq = models.PositiveIntegerField(default=0)
    last_used = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-last_used"]

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> rulesets.Ruleset:
        return rulesets.RULESETS[self.ruleset]


class Seat(models.Model):
    """One browser's place at a campaign."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    device = models.CharField(max_length=64, db_index=True)  # digest of the browser's cookie
    name = models.CharField(_("Your name"), max_length=40)
    gone = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("campaign", "device", name="one_seat_per_device")]


class Session(models.Model):
    """One evening."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions")
    number = models.PositiveIntegerField()
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True)
    last_seq = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint("campaign", "number", name="session_numbers")]


class Entry(models.Model):
    """One line of the log. Never changed once written."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    session = models.ForeignKey(Session, models.RESTRICT, null=True, related_name="+")
    seat = models.ForeignKey(Seat, models.RESTRICT, null=True, related_name="+")  # None: the GM
    kind = models.CharField(max_length=20)
    secret = models.BooleanField(default=False)
    payload = models.JSONField()
    changes = models.JSONField()  # [model, id, field, before, after]; never shown
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "seq", name="entry_numbers")]


class Receipt(models.Model):
    """The reply to an action, kept so that a repeat of its one-time key gets the same."""

    key = models.CharField(max_length=64, primary_key=True)
    reply = models.JSONField()
    created = models.DateTimeField(default=timezone.now, db_index=True)
