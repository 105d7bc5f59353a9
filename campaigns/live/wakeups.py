"""Telling every server that a campaign changed. A wake-up carries its id and nothing else."""

import logging
import threading
from collections.abc import Callable

from django.db import connection, transaction

CHANNEL = "highdie"
LISTENER = "highdie server"  # as PostgreSQL lists the connection
_CHECK_SECONDS = 10
_RETRY_SECONDS = 1

logger = logging.getLogger(__name__)

# Called with a campaign's id, or with None when any campaign may have changed.
Wake = Callable[[int | None], None]
_in_this_process: list[Wake] = []


def announce(campaign_id: int) -> None:
    """Takes effect when the transaction commits, and not at all if it fails."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign_id)])
        return

    def wake_all() -> None:
        for wake in _in_this_process:
            wake(campaign_id)

    transaction.on_commit(wake_all)


def listen(wake: Wake) -> Callable[[], None]:
    """Calls `wake`, from any thread, until the function returned is called."""
    if connection.vendor != "postgresql":
        _in_this_process.append(wake)
        return lambda: _in_this_process.remove(wake)
    stop = threading.Event()
    threading.Thread(target=_listen_to_postgres, args=[wake, stop], daemon=True).start()
    return stop.set


def _listen_to_postgres(wake: Wake, stop: threading.Event) -> None:
    import psycopg  # a tenth of the start-up, which SQLite can do without

    while not stop.is_set():
        try:
            # Its own connection, since one from the pool would never be given back.
            named = connection.get_connection_params()
            named["application_name"] = LISTENER
            with psycopg.connect(**named, autocommit=True) as link:
                link.execute(f"LISTEN {CHANNEL}")
                wake(None)  # for whatever was announced while nobody listened
                while not stop.is_set():
                    for notice in link.notifies(timeout=_CHECK_SECONDS):
                        wake(int(notice.payload) if notice.payload.isdecimal() else None)
                    link.execute("SELECT 1")  # a dead connection is silent until used
        except psycopg.Error as error:
            logger.warning("Live updates lost PostgreSQL and will retry: %s", error)
            stop.wait(_RETRY_SECONDS)
