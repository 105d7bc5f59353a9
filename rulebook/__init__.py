"""The rules and notation as plain Python: no Django, no I/O, the dice passed in."""
