"""The JSON files that map generators export."""
