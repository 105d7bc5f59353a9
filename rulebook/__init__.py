"""The rules and their odds as plain Python: no Django, no I/O, the dice passed in."""
