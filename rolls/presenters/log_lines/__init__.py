"""The wording of this app's entries."""

from rolls.presenters.log_lines import fights, rolls, sheets

__all__ = ["fights", "rolls", "sheets"]
