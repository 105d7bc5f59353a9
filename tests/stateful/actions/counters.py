"""The GM's own counters, and what Classic Risus adds to a sheet."""
