"""A whole campaign as one file. docs/formats.md describes it."""
