"""Giving back the Clichés, gear and sidekicks that 0.1.0 lost when an arrival was undone.

A migration runs this, so it uses only the columns of schema 0001, and no model's methods.
"""

from collections import defaultdict
from typing import Any


def _gone_together(campaign: Any) -> dict[int, dict[str, list[int]]]:
    """By character, the rows that the last undo of their arrival took away, by model."""
    found: dict[int, dict[str, list[int]]] = {}
    undos = campaign.entries.filter(kind="undo", amended="").order_by("seq")
    for changes in undos.values_list("changes", flat=True).iterator():
        gone = defaultdict(list)
        for model, pk, field, _before, after, _part in changes:
            if field == "gone" and after:
                gone[model].append(pk)
        found |= dict.fromkeys(gone["characters.character"], gone)
    return found


def repair(campaign: Any) -> None:
    together = _gone_together(campaign)
    whole = campaign.characters.filter(cliches__gone=False).values("pk")
    for character in list(campaign.characters.exclude(pk__in=whole)):
        if gone := together.get(character.pk):
            character.cliches.filter(pk__in=gone["characters.cliche"]).update(gone=False)
            character.gear.filter(pk__in=gone["characters.gear"]).update(gone=False)
            sidekicks = character.sidekicks.filter(pk__in=gone["characters.character"])
            sidekicks.filter(erased=False).update(gone=False, gone_since=None)
        if not character.cliches.filter(gone=False).exists():
            last = character.cliches.order_by("-pk").values_list("pk", flat=True)[:1]
            character.cliches.filter(pk__in=list(last)).update(gone=False)
