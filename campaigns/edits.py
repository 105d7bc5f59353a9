from typing import NamedTuple


class Edit(NamedTuple):
    """One field, as typed in place."""

    field: str
    value: str
    was: str  # what its editor saw
