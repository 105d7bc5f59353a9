"""People and seats, sessions, the log and live updates."""
