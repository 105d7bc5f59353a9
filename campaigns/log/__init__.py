"""The log: events as they are stored, and as they are worded for one viewer."""
