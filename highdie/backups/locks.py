"""Keeping servers and commands that share a database out of each other's way."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.db import connection, transaction
from filelock import FileLock, Timeout

from campaigns.live.wakeups import LISTENER
from rulebook.refusal import Refusal

_SCHEMA = int.from_bytes(b"highdie")  # any number that no other program would choose


@cache
def _serving() -> FileLock:
    return FileLock(settings.DATA_DIR / "serving.lock", timeout=0, thread_local=False)


def _has_listener() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name = %s",
            [LISTENER],
        )
        return bool(cursor.fetchone())


@contextmanager
def alone(otherwise: str) -> Iterator[None]:
    """Refuses while another process serves. On SQLite, none can start until this ends."""
    if connection.vendor == "postgresql":
        if _has_listener():
            raise Refusal(otherwise)
        yield
        return
    try:
        held = _serving().acquire()
    except Timeout:
        raise Refusal(otherwise) from None
    with held:
        yield


@contextmanager
def in_turn() -> Iterator[None]:
    """On PostgreSQL, one transaction that other instances wait for as they start."""
    if connection.vendor == "sqlite":
        yield
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_SCHEMA])
        yield
