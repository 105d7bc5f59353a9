"""These tests import none of the app's modules, so that no change to those can need one here."""

import shutil

import pytest

from tests.release import stored
from tests.servers import Server


@pytest.fixture
def empty(tmp_path):
    with Server(tmp_path / "empty") as server:
        yield server


@pytest.fixture
def database(tmp_path):
    """A data folder as 0.1.0 left it, which is SQLite whatever the other tests use."""
    with Server(tmp_path / "database") as server:
        server.environment.pop("DATABASE_URL", None)
        server.data_dir.mkdir()
        shutil.copy(stored.DATABASE, server.data_dir)
        yield server.start()


@pytest.fixture
def backup(tmp_path):
    with Server(tmp_path / "backup") as server:
        server.does("restore", stored.BACKUP)
        yield server.start()
