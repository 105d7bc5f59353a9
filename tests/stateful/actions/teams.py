"""Teams with a leader, and lent dice."""
