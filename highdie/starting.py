"""The steps of starting up. Each failure is one line that names the repair."""

import errno
import os
import socket
import tempfile
from pathlib import Path

import dj_database_url
import django
import psycopg
from django.core.management import call_command
from django.db import DatabaseError, connection

from highdie import folders


class CannotStart(Exception):
    pass


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".")


def open_port(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is in use. Stop the program that has it (Highdie may be running "
                f"already), or start with --port {port % 65535 + 1}."
            ) from None
        if error.errno == errno.EACCES:
            raise CannotStart(f"Port {port} is not open to this user. Try --port 8600.") from None
        raise CannotStart(
            f"Cannot listen on {host}. Give --host an address of this machine, or leave it out."
        ) from None


def set_up_django(data_dir: Path | None = None) -> None:
    if data_dir:
        os.environ[folders.DATA_DIR_VARIABLE] = str(data_dir)
    os.environ["DJANGO_SETTINGS_MODULE"] = "highdie.settings"
    folder = folders.data_dir()
    try:
        folders.secret_key(folder)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CannotStart(
            f"Cannot write to {folder} ({reason}). "
            "Make it a writable folder, or choose another with --data-dir."
        ) from None
    try:
        django.setup()
    except (dj_database_url.ParseError, dj_database_url.UnknownSchemeError):
        raise CannotStart(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME. Unset it for SQLite."
        ) from None


def migrate() -> None:
    if connection.vendor == "postgresql":
        try:
            # Not through the pool, which would retry for a long time and hide the reason.
            psycopg.connect(**connection.get_connection_params()).close()
        except psycopg.Error as error:
            raise CannotStart(
                f"Cannot reach PostgreSQL ({_first_line(error)}). "
                "Start it, or correct DATABASE_URL."
            ) from None
    try:
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except DatabaseError as error:
        raise cannot_use_database(error) from None


def cannot_use_database(error: DatabaseError) -> CannotStart:
    setting = "DATABASE_URL" if connection.vendor == "postgresql" else "--data-dir"
    return CannotStart(
        f"Cannot use the database {connection.settings_dict['NAME']} ({_first_line(error)}). "
        f"Check that it is Highdie’s and writable, or choose another with {setting}."
    )
