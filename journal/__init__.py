"""The campaign between evenings: its home, notes, search, and what has been removed."""
