"""What an entry did to the campaign, kept so that it can be taken back."""

from enum import StrEnum
from typing import Any, NamedTuple

from campaigns.models import Entry


class ChangePart(StrEnum):
    COST = "cost"
    OUTCOME = "outcome"  # all that a reroll takes back
    # Bookkeeping, such as a round's number. It is put back if it can be, and never in the way.
    ASIDE = "aside"


class Change(NamedTuple):
    model: str
    pk: int
    field: str
    before: Any
    after: Any
    part: str


def changes_of(entry: Entry, only: ChangePart | None = None) -> list[Change]:
    changes = [Change(*stored) for stored in entry.changes]
    return [change for change in changes if only in (None, change.part)]


class Edit(NamedTuple):
    """One field, as typed in place."""

    field: str
    value: str
    was: str  # what its editor saw
