"""A backup is a zip file of one SQLite database, whichever kind it came from, and a manifest."""

import hashlib
import json
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from campaigns.transactions import consistent_read
from highdie.backups import database_copy
from highdie.backups.atomic_write import written_whole
from highdie.backups.schema import Schema
from highdie.folders import DATABASE
from rulebook.refusal import Refusal

_FORMAT, _VERSION = "highdie-backup", 1
_MANIFEST = "manifest.json"
_COUNTED = {
    "campaigns": "campaigns_campaign",
    "log entries": "campaigns_entry",
    "pictures": "campaigns_picture",
}


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _examined(database: Path) -> str:
    with closing(sqlite3.connect(database)) as link:
        [verdict] = link.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        if orphan := link.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.DatabaseError(f"{orphan[0]} refers to a missing row of {orphan[2]}")
        counts = {
            name: link.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0]
            for name, table in _COUNTED.items()
        }
    return ", ".join(f"{name}: {count}" for name, count in counts.items())


def unpack(backup: Path, database: Path) -> str:
    """Says what it holds, once all of it has been read and found sound."""
    try:
        with zipfile.ZipFile(backup) as packed:
            if any(member.header_offset < 0 for member in packed.infolist()):
                raise ValueError("its beginning is missing")
            with packed.open(_MANIFEST) as file:
                manifest = json.loads(file.read(2**20))
            if manifest["format"] == "highdie-campaign":
                raise Refusal(f"{backup} is one campaign’s archive. Use highdie import for it.")
            if manifest["format"] != _FORMAT:
                raise ValueError("another format")
            if manifest["version"] > _VERSION:
                raise Refusal(f"{backup} is from a newer Highdie. Upgrade Highdie to open it.")
            with packed.open(DATABASE) as file, database.open("wb") as unpacked:
                shutil.copyfileobj(file, unpacked)
        if _checksum(database) != manifest["sha256"]:
            raise ValueError("wrong checksum")
        return _examined(database)
    except (
        zipfile.BadZipFile,
        zlib.error,
        sqlite3.DatabaseError,
        EOFError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise Refusal(f"{backup} is damaged, or is not a Highdie backup ({error}).") from None


def _copy_into(path: Path) -> None:
    if connection.vendor == "sqlite":
        database_copy.copy_file(settings.DATA_DIR / DATABASE, path)
    with database_copy.scratch(path) as copy:
        if connection.vendor == "postgresql":
            with consistent_read():
                # Unmigrated, so that a backup before an upgrade opens in the older release too.
                schema = Schema(connection).refuse_if_newer("The database")
                Schema(copy).migrate(like=schema)
                with transaction.atomic(copy.alias):
                    database_copy.copy_rows(schema.models(), connection, copy)


def back_up(path: Path, *, replace: bool = False) -> str:
    with written_whole(path, replace=replace) as draft:
        database = draft.with_name(DATABASE)
        _copy_into(database)
        _examined(database)
        manifest = {
            "format": _FORMAT,
            "version": _VERSION,
            "highdie": version("highdie"),
            "made": timezone.now().isoformat(timespec="seconds"),
            "sha256": _checksum(database),
        }
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
            packed.writestr(_MANIFEST, json.dumps(manifest, indent=2))
            packed.write(database, DATABASE)
        return unpack(draft, database)
