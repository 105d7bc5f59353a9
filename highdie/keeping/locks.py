"""Keeping servers and commands that share a database out of each other's way."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.db import connection, transaction
from filelock import FileLock, Timeout

from campaigns.live.wakeups import LISTENER

_SCHEMA = int.from_bytes(b"highdie")  # any number that no other program would choose


@cache
def _serving() -> FileLock:
    return FileLock(settings.DATA_DIR / "serving.lock", timeout=0, thread_local=False)


def claim_sqlite() -> bool:
    """Whether no other server has the file. If so, none can until this process ends."""
    try:
        _serving().acquire()
    except Timeout:
        return False
    return True


def nobody_else_serves() -> bool:
    if connection.vendor == "sqlite":
        return claim_sqlite()
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name = %s",
            [LISTENER],
        )
        return not cursor.fetchone()


@contextmanager
def in_turn() -> Iterator[None]:
    """On PostgreSQL, one transaction that other instances wait for as they start."""
    if connection.vendor == "sqlite":
        yield
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_SCHEMA])
        yield
