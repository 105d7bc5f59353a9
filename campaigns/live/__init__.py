"""Live updates: from a committed action to every open screen."""
