"""Telling apart campaigns whose names look the same."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.models import Campaign

_LONGEST = Campaign._meta.get_field("name").max_length or 0


def _look(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def name_for_copy(name: str, others: Iterable[Campaign]) -> str:
    """The name itself if it is free, or else "Fen (copy)", "Fen (copy 2)" and so on."""
    taken, free, number = {_look(other.name) for other in others}, name, 0
    while _look(free) in taken:
        number += 1
        mark = _("(copy)") if number == 1 else _("(copy %(number)s)") % {"number": number}
        free = f"{name[: _LONGEST - len(mark) - 1].rstrip()} {mark}"
    return free


def distinct_names(campaigns: Iterable[Campaign]) -> dict[int, str]:
    """Names for one list, by id. Namesakes get the number in their address."""
    names = {campaign.pk: campaign.name for campaign in campaigns}
    looks = Counter(map(_look, names.values()))
    numbered = _("%(name)s · no. %(number)s")
    return {
        pk: numbered % {"name": name, "number": pk} if looks[_look(name)] > 1 else name
        for pk, name in names.items()
    }
