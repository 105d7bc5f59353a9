"""Copying a whole database, from either kind to either kind."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import BinaryField, Model

from rulebook.refusal import Refusal

_SCRATCH = "scratch"


def copy_file(source: Path, target: Path) -> None:
    """By SQLite's backup API, in one step: one moment, WAL included, and no writer waits."""
    with (
        closing(sqlite3.connect(source, timeout=10)) as old,
        closing(sqlite3.connect(target, timeout=10)) as new,
    ):
        # It would retry for ever on a locked target.
        new.execute("BEGIN IMMEDIATE").execute("ROLLBACK")
        old.backup(new)


@contextmanager
def scratch(path: Path) -> Iterator[Database]:
    """A SQLite file that nothing else uses. It ends as one file, with no WAL beside it."""
    options = {"init_command": "PRAGMA journal_mode=DELETE; PRAGMA synchronous=OFF"}
    described = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    filled: Any = connections.configure_settings({"default": described})
    connections[_SCRATCH] = database = DatabaseWrapper(filled["default"], _SCRATCH)
    try:
        database.ensure_connection()
        yield database
    finally:
        database.close()
        del connections[_SCRATCH]


def _at_a_time(model: type[Model]) -> int:
    return 10 if any(isinstance(f, BinaryField) for f in model._meta.fields) else 1000


def _rows(model: type[Model], database: Database) -> Iterator[dict[str, Any]]:
    """Unordered, since a model's own order may join a table that is yet to be copied."""
    return model._base_manager.using(database.alias).order_by().values().iterator(_at_a_time(model))


def _mark(row: dict[str, Any]) -> int:
    """To be summed, since the two databases sort text differently."""

    def plain(value: object) -> str:
        if isinstance(value, bytes | memoryview):
            return hashlib.sha256(value).hexdigest()
        return str(value)

    text = json.dumps(row, sort_keys=True, default=plain)
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def copy_rows(apps: Apps, source: Database, target: Database) -> None:
    """Into empty tables, inside the caller's transaction. Every row is read back and compared."""
    every_model = apps.get_models(include_auto_created=True)
    for model in every_model:
        rows, sent = _rows(model, source), 0
        while batch := list(islice(rows, _at_a_time(model))):
            sent += sum(map(_mark, batch))
            model._base_manager.using(target.alias).bulk_create(model(**row) for row in batch)
        if sum(map(_mark, _rows(model, target))) != sent:
            raise Refusal(f"The copy of {model._meta.db_table} does not match the original.")
    with target.cursor() as cursor:
        for statement in target.ops.sequence_reset_sql(no_style(), every_model):
            cursor.execute(statement)
