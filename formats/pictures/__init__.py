"""Pictures: what is asked of them in `reading`, and done to them in `pixels`."""
