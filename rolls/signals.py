from django.dispatch import Signal

session_ended = Signal()  # sent once it is committed
