"""A dungeon’s room key as text."""
