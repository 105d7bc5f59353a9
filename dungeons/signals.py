from django.dispatch import Signal

moving_on = Signal()  # sent with the action, before the party enters another room
