"""Running a dungeon: entering rooms, uncovering the map, and what is found there."""

from django.dispatch import Signal

moving_on = Signal()  # sent with the action, before the party enters another room
