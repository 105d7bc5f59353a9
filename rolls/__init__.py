"""Play: checks, exchanges and free rolls; the player, GM and projector screens."""
