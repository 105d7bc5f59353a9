"""What one server keeps in order to let people in. None of it goes into an archive."""

from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Account, Campaign, Seat


class SigningKey(models.Model):
    """Django's secret key, kept here so that every instance has the same. One row."""

    key = models.CharField(max_length=100)


class Address(models.Model):
    """The GM's correction of the address at which phones reach this machine. One row at most."""

    host = models.CharField(max_length=260)  # with a port, if that differs too
    # One picked from the network interfaces lapses when the laptop joins another network.
    from_interface = models.BooleanField()


class SignInLink(models.Model):
    account = models.ForeignKey(Account, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()


class Claim(models.Model):
    """A browser's wish to take over a seat, waiting for the GM."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="claims")
    device = models.CharField(max_length=64)
    number = models.PositiveSmallIntegerField()  # shown to both, to tell a player from a prankster
    expires = models.DateTimeField()

    class Meta:
        ordering = ["id"]


class Pairing(models.Model):
    """The short code that leads one TV to a campaign's projector link."""

    campaign = models.OneToOneField(Campaign, models.CASCADE)
    code = models.CharField(max_length=6, unique=True)
    expires = models.DateTimeField()


class Handover(models.Model):
    """A GM's browser, lent to the players."""

    device = models.CharField(max_length=64, primary_key=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    account = models.ForeignKey(Account, models.CASCADE, null=True)  # to be signed in again
    pin = models.CharField(max_length=64)  # a digest


class Tally(models.Model):
    """How often something has been tried, counted here so that all workers agree."""

    key = models.CharField(max_length=64, primary_key=True)
    tries = models.IntegerField(default=0)
    expires = models.DateTimeField()


class Receipt(models.Model):
    """The reply to an action, kept so that a repeat of its one-time key gets the same."""

    key = models.CharField(max_length=64, primary_key=True)
    reply = models.JSONField()
    created = models.DateTimeField(default=timezone.now, db_index=True)
