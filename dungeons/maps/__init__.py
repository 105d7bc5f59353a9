"""Maps as plain Python: generating them, what players can see of them, and their drawing."""
