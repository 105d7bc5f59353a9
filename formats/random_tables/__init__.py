"""Random tables, as spreadsheets and as text."""
