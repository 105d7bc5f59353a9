"""`highdie backup` and `highdie restore`, from the point where Django is set up."""

import sqlite3
import tempfile
from argparse import Namespace
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from highdie.backups import backup_file, database_copy, locks, snapshots
from highdie.backups.schema import Schema
from highdie.backups.upgrade import migrate_or_refuse
from highdie.folders import DATABASE
from highdie.server import startup
from rulebook.refusal import Refusal


def _place() -> str:
    if connection.vendor == "sqlite":
        return str(settings.DATA_DIR)
    return f"the PostgreSQL database {connection.settings_dict['NAME']}"


def _has_rows(table: str, where: str = "") -> bool:
    """In SQL, since the tables may be those of an older or a newer release."""
    if connection.vendor == "sqlite" and not (settings.DATA_DIR / DATABASE).exists():
        return False
    if table not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {table} {where} LIMIT 1")
        return bool(cursor.fetchone())


def backup(options: Namespace) -> None:
    path: Path = options.FILE
    if not _has_rows("campaigns_account"):
        raise Refusal(
            f"There is nothing of Highdie’s in {_place()}, so no backup was made. "
            "Check --data-dir and DATABASE_URL."
        )
    if path.resolve().parent == settings.DATA_DIR and path.name.startswith(DATABASE):
        raise Refusal(f"{path} is the database itself. Choose another name.")
    contents = backup_file.back_up(path, replace=options.force)
    print(f"Backed up {_place()} to {path} and verified it ({contents}).")


def _in_use() -> bool:
    """A first start leaves only a host with no password, which is no loss."""
    try:
        people = "WHERE username != 'gm' OR substr(password, 1, 1) != '!'"
        return _has_rows("campaigns_campaign") or _has_rows("campaigns_account", people)
    except DatabaseError:
        return True


def _is_damage(error: Exception) -> bool:
    """As against a full disk or a lock, which say nothing about the file."""
    code = getattr(error.__cause__ or error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _keep_what_is_there() -> Path:
    try:
        return snapshots.take("before-restore")
    except (DatabaseError, sqlite3.DatabaseError) as error:
        if connection.vendor != "sqlite" or not _is_damage(error):
            raise
    # Too damaged to copy, but an expert might still get something out of it.
    connection.close()
    folder: Path = settings.DATA_DIR / f"damaged-{timezone.now():%Y%m%d-%H%M%S}"
    folder.mkdir()
    for file in settings.DATA_DIR.glob(f"{DATABASE}*"):
        file.rename(folder / file.name)
    return folder


def _replace_postgres(source: Path) -> None:
    ours = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    with locks.in_turn(), connection.cursor() as cursor, database_copy.scratch(source) as copy:
        for table in connection.introspection.table_names():
            if table.startswith(ours):
                cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        Schema(connection).migrate()
        database_copy.copy_rows(Schema(copy).models(), copy, connection)


def restore(options: Namespace) -> None:
    path: Path = options.FILE
    startup.make_data_dir()
    with (
        locks.alone(f"A server is using {_place()}. Stop it, then restore."),
        tempfile.TemporaryDirectory(prefix=".highdie-", dir=settings.DATA_DIR) as folder,
    ):
        draft = Path(folder, DATABASE)
        contents = backup_file.unpack(path, draft)
        with database_copy.scratch(draft) as copy:
            migrate_or_refuse(Schema(copy).refuse_if_newer(str(path)))
        # Another program's tables must not be dropped, nor a newer release's, which this one
        # could not read to keep a copy.
        if connection.vendor == "postgresql":
            Schema(connection).refuse_if_newer("The database", "Restore into an empty one.")
        if _in_use():
            if not options.force:
                raise Refusal(
                    f"There is data in {_place()} already. Add --force to replace it, "
                    "or restore somewhere else with --data-dir or DATABASE_URL."
                )
            print(f"What was there is kept in {_keep_what_is_there()}.")
        if connection.vendor == "postgresql":
            _replace_postgres(draft)
        else:
            connection.close()
            (settings.DATA_DIR / DATABASE).touch(mode=0o600)
            database_copy.copy_file(draft, settings.DATA_DIR / DATABASE)
    print(f"Restored {path} into {_place()} ({contents}).")
