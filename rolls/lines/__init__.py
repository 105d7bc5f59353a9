"""The wording of this app's entries."""

from rolls.lines import fights, rolls, sheets

__all__ = ["fights", "rolls", "sheets"]
