"""Maps as plain Python: their geometry, what players can see of them, and their drawing."""
