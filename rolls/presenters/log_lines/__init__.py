"""The wording of this app's entries."""

from rolls.presenters.log_lines import fights, free_rolls, rolls, sheets

__all__ = ["fights", "free_rolls", "rolls", "sheets"]
