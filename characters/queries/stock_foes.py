"""The foes that the GM keeps for use again, found by what is typed."""

from django.db.models import QuerySet

from campaigns.models import Campaign
from characters.models import Character, Kind
from formats.foes import calls_for


def stock_of(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(kind=Kind.STOCK, gone=False)


def stock_by_name(campaign: Campaign) -> dict[str, tuple[int, str]]:
    """Folded here, since SQLite ignores case in ASCII only."""
    return {
        name.casefold(): (pk, name) for pk, name in stock_of(campaign).values_list("pk", "name")
    }


def called_for(campaign: Campaign, text: str) -> tuple[int, Character] | None:
    """The count and the stock foe in `Grubb`, `3 x Grubb` or `3 Grubbs`, if there is one."""
    names = stock_by_name(campaign)
    for count, name in calls_for(text.casefold()):
        if found := names.get(name) or names.get(name.removesuffix("s")):
            return count, stock_of(campaign).get(pk=found[0])
    return None


def stock_suggestions(campaign: Campaign, text: str) -> list[str]:
    """Ways to finish `3 x gr`. A match at the start of a name beats one at a later word."""
    names = sorted(stock_by_name(campaign).items())
    for count, typed in calls_for(text.casefold()):
        found = [name for key, (_pk, name) in names if key.startswith(typed)]
        found += [name for key, (_pk, name) in names if f" {typed}" in key and name not in found]
        if found:
            return [name if count == 1 else f"{count} × {name}" for name in found]
    return []
