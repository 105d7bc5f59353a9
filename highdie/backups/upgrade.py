"""Migrating so that a failure, or a power cut, leaves the data as it was."""

import sys
import tempfile
from pathlib import Path

from django.conf import settings
from django.db import connection

from highdie.backups import database_copy, locks, snapshots
from highdie.backups.schema import Schema
from highdie.folders import DATABASE
from rulebook.refusal import Refusal


def migrate_or_refuse(schema: Schema) -> None:
    try:
        schema.migrate()
    except Exception as error:  # a migration is code, and may raise anything
        raise Refusal(
            f"A migration failed ({type(error).__name__}: {error}). Your data is as it was, "
            "so the release that you had before still opens it."
        ) from error


def _upgrade_a_copy(old: Schema) -> None:
    live = settings.DATA_DIR / DATABASE
    with tempfile.TemporaryDirectory(prefix=".highdie-", dir=settings.DATA_DIR) as folder:
        if old.applied:
            print(
                f"Migrating, after a snapshot: {snapshots.take('before-migration')}",
                file=sys.stderr,
            )
        draft = Path(folder, DATABASE)
        database_copy.copy_file(live, draft)
        with database_copy.scratch(draft) as copy:
            migrate_or_refuse(Schema(copy))
        database_copy.copy_file(draft, live)


def upgrade() -> None:
    with locks.in_turn():
        schema = Schema(connection).refuse_if_newer("The database")
        if schema.behind and connection.vendor == "sqlite":
            with locks.alone(
                "The data needs migrating, but a server is using it. Stop that first."
            ):
                _upgrade_a_copy(schema)
        elif schema.behind:
            migrate_or_refuse(schema)
