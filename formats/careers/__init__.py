"""Lists of careers, as spreadsheets and as text."""
