"""Dungeons and their keyed rooms."""
