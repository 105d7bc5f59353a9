"""Starting and ending an evening."""

from django.dispatch import Signal

session_ended = Signal()  # sent once it is committed
