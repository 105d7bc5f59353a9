"""Reading the database as it stood at one moment, while play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction


@contextmanager
def consistent_read() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # Not `atomic`, which is set to take the write lock at once.
        sqlite: Any = connection.cursor()
        sqlite.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            sqlite.execute("ROLLBACK")
