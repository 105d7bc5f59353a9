"""The ways in: accounts, seats, a paired TV, a lent tablet, and the limits on trying."""
