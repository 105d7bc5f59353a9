"""Heroes, sidekicks and foes, with their Clichés and gear."""
