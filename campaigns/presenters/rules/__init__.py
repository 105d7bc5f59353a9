"""The Rules page: its sections, their examples, their editors, and what a change would do."""
