"""Finding out what real dice show, by as few questions as a reading allows.

A question offers every answer that can be true, and one with a single answer is never put.
"""
