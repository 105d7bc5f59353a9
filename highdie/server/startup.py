"""The steps of starting up. Each failure is one line that names the repair."""

import gc
import io
import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import dj_database_url
import django
from django.conf import settings
from django.db import DatabaseError, connection

from highdie import folders
from rulebook.refusal import Refusal


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".")


def print_anything() -> None:
    """A letter that the terminal lacks is spelt as an escape, as it is on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def make_data_dir() -> None:
    folder = folders.data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(
            f"Cannot write to {folder} ({reason}). "
            "Make it a writable folder, or choose another with --data-dir."
        ) from None


def set_up_django(data_dir: Path | None = None) -> None:
    if data_dir:
        os.environ[folders.DATA_DIR_VARIABLE] = str(data_dir)
    os.environ["DJANGO_SETTINGS_MODULE"] = "highdie.settings"
    gc.set_threshold(100_000)  # loading the code makes many objects, and no garbage
    try:
        django.setup()
    except (dj_database_url.ParseError, dj_database_url.UnknownSchemeError):
        raise Refusal(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME. Unset it for SQLite."
        ) from None


@contextmanager
def using_database() -> Iterator[None]:
    if connection.vendor == "postgresql":
        import psycopg  # a tenth of the start-up, which SQLite can do without

        try:
            # Not through the pool, which would retry for a long time and hide the reason.
            psycopg.connect(**connection.get_connection_params()).close()
        except psycopg.Error as error:
            raise Refusal(
                f"Cannot reach PostgreSQL ({_first_line(error)}). "
                "Start it, or correct DATABASE_URL."
            ) from None
    try:
        yield
    except (DatabaseError, sqlite3.Error) as error:
        setting = "DATABASE_URL" if connection.vendor == "postgresql" else "--data-dir"
        raise Refusal(
            f"Cannot use the database {connection.settings_dict['NAME']} ({_first_line(error)}). "
            f"Check that it is Highdie’s, that the disk has room, and that {setting} is right. "
            "If it is damaged, highdie restore brings back a backup or a snapshot."
        ) from None
    finally:
        connection.close()
        if pool := getattr(connection, "pool", None):
            pool.close(timeout=0.2)


def open_data(*, create: bool = True) -> None:
    """Migrates it if need be, and takes up the key that it is signed with."""
    from campaigns.models import SigningKey
    from highdie.backups.upgrade import upgrade

    missing = connection.vendor == "sqlite" and not (settings.DATA_DIR / folders.DATABASE).exists()
    if missing and not create:
        raise Refusal(f"There are no campaigns in {settings.DATA_DIR}. Check --data-dir.")
    make_data_dir()
    if missing:
        (settings.DATA_DIR / folders.DATABASE).touch(mode=0o600)
    upgrade()
    stored = SigningKey.objects.get_or_create(pk=1, defaults={"key": settings.SECRET_KEY})[0]
    settings.SECRET_KEY = stored.key
