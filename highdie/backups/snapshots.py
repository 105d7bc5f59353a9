"""Backups that Highdie takes by itself, into the data folder."""

import logging
import shutil
import sqlite3
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from highdie.backups.backup_file import back_up
from rolls.signals import session_ended
from rulebook.refusal import Refusal

KEPT = 5  # for each occasion, so that a busy week cannot push out the one before an upgrade

logger = logging.getLogger(__name__)


def take(occasion: str) -> Path:
    folder: Path = settings.DATA_DIR / "snapshots"
    folder.mkdir(mode=0o700, exist_ok=True)
    for draft in folder.glob(".highdie-*"):  # left by a power cut
        if draft.stat().st_mtime < time.time() - 3600:
            shutil.rmtree(draft, ignore_errors=True)
    path = folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.backup"
    back_up(path)
    # Never the new one, even if the clock has gone back.
    for old in sorted(set(folder.glob(f"{occasion}-*.backup")) - {path})[: 1 - KEPT]:
        old.unlink()
    return path


def _take_or_warn() -> None:
    try:
        take("after-session")
    except (OSError, sqlite3.Error, Refusal) as error:
        logger.error("Could not take a snapshot after the session: %s", error)


class AfterSessions:
    """On a thread of their own, so that the GM does not wait."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._latest: Future[None] | None = None
        if connection.vendor == "sqlite":
            session_ended.connect(self._ask)

    def _ask(self, **signal: object) -> None:
        # One that has yet to start will have this session in it too.
        if not self._latest or self._latest.running() or self._latest.done():
            self._latest = self._thread.submit(_take_or_warn)

    def finish(self) -> None:
        session_ended.disconnect(self._ask)
        self._thread.shutdown()
