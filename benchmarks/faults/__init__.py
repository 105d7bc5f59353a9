"""`make faults`: play goes on through each kind of fault, and is then checked for losses."""
