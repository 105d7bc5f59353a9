"""How often things may be tried. `docs/trust.md` lists these figures."""

import threading
import time
from collections.abc import Hashable
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil

from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Tally, digest
from campaigns.refusals import TooOften

STREAMS_FOR_A_SEAT = 8
STREAMS_FOR_A_GM = 16
STREAMS_FOR_A_PROJECTOR_LINK = 100


@dataclass(frozen=True, slots=True)
class Limit:
    """Counted in the database, from the first try."""

    name: str
    most: int
    minutes: int

    def _key(self, who: tuple[object, ...]) -> str:
        return digest(ascii((self.name, *who)))

    def count(self, *who: object) -> None:
        """Call it before judging the try, so that guesses sent all at once cannot slip past."""
        key, now = self._key(who), timezone.now()
        tally = Tally.objects.filter(pk=key)
        tally.filter(expires__lte=now).delete()
        fresh = Tally(key=key, expires=now + timedelta(minutes=self.minutes))
        Tally.objects.bulk_create([fresh], ignore_conflicts=True)
        if not tally.filter(tries__lt=self.most).update(tries=F("tries") + 1):
            seconds = ((tally.first() or fresh).expires - now).total_seconds()
            minutes = max(ceil(seconds / 60), 1)
            words = ngettext(
                "That was too many tries. Wait %s minute.",
                "That was too many tries. Wait %s minutes.",
                minutes,
            )
            raise TooOften(words % minutes, seconds)

    def forgive(self, *who: object) -> None:
        Tally.objects.filter(pk=self._key(who), tries__gt=0).update(tries=F("tries") - 1)


class Guess:
    """One try at a secret, which counts against its limits unless it turns out right.

    Give the narrowest limit first: whoever it stops uses up nothing that others share.
    """

    def __init__(self, *limits: tuple[Limit, object]) -> None:
        self._limits = limits
        for limit, who in limits:
            limit.count(who)

    def was_right(self) -> None:
        for limit, who in self._limits:
            limit.forgive(who)


def address_of(request: HttpRequest) -> str:
    """A household has a whole IPv6 network to itself, so that counts as one address."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


class Pace:
    """A burst, and then so many a second. Counted in each worker, to cost a roll nothing."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._gap, self._credit = 1 / per_second, burst / per_second
        self._paid_until: dict[Hashable, float] = {}
        self._lock = threading.Lock()
        self._sweep_at = 0.0

    def count(self, who: Hashable) -> None:
        now = time.monotonic()
        with self._lock:
            if now > self._sweep_at:
                self._paid_until = {k: t for k, t in self._paid_until.items() if t > now}
                self._sweep_at = now + 60
            until = max(self._paid_until.get(who, now), now) + self._gap
            if until - now > self._credit:
                raise TooOften(_("That is too fast. Wait a moment, then try again."), self._gap)
            self._paid_until[who] = until


PASSWORDS_FROM_A_KNOWN_BROWSER = Limit("password, known browser", 10, 15)
PASSWORDS_FOR_A_NAME_FROM_AN_ADDRESS = Limit("password, name and address", 10, 15)
PASSWORDS_FROM_AN_ADDRESS = Limit("password, address", 100, 15)
PASSWORDS_FOR_A_NAME = Limit("password, name", 50, 15)
WRONG_LINKS_FROM_AN_ADDRESS = Limit("link, address", 30, 10)
JOINS_FROM_A_BROWSER = Limit("join, browser", 10, 10)
JOINS_FROM_AN_ADDRESS = Limit("join, address", 100, 10)  # twice a full table
CODES_FROM_A_BROWSER = Limit("code, browser", 6, 10)
CODES_FROM_AN_ADDRESS = Limit("code, address", 60, 10)
CODES_FROM_ANYWHERE = Limit("code", 600, 10)
PINS = Limit("pin", 5, 1)
PINS_IN_A_DAY = Limit("pin, day", 30, 24 * 60)
ACTIONS_FROM_A_SEAT = Pace(burst=120, per_second=10)
