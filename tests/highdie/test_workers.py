"""Several processes on one database."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks.rig import family
from tests.servers import POSTGRES, Server, eventually, on_postgres, read_until

needs_postgres = pytest.mark.skipif(not POSTGRES, reason="set DATABASE_URL to test many workers")


@pytest.fixture
def twin(new_server, tmp_path):
    """Another instance, which shares the database and no folder."""
    other = Server(tmp_path / "twin")
    other.environment = new_server.environment
    yield other
    other.stop()
    assert "Traceback" not in other.complaints()


def test_sqlite_is_not_shared(new_server):
    new_server.environment.pop("DATABASE_URL", None)
    assert "needs PostgreSQL. SQLite cannot tell" in new_server.fails("--workers", 2)
    new_server.start()
    assert "Another Highdie is using" in new_server.fails("--port", 0)


@needs_postgres
def test_instances_start_together_and_share_rolls_sign_ins_and_limits(new_server, twin):
    with ThreadPoolExecutor(2) as threads:
        one, two = threads.map(lambda server: server.start("--demo"), (new_server, twin))
    assert one.sql("SELECT COUNT(*) FROM campaigns_campaign") == [(3,)]
    gm, ada = one.gm(), one.player("Ada")
    with gm.events(f"http://127.0.0.1:{two.port}{gm.home}") as events:
        next(events)
        ada.do("roll/free/", dice="3d6")
        assert "Ada rolled" in next(event["lines"] for event in events if event["lines"])
    stranger = one.visitor()
    links = [f"http://127.0.0.1:{server.port}/join/guess" for server in (one, two)]
    tries = [stranger.get(links[n % 2]).status_code for n in range(31)]
    assert tries == [403] * 30 + [429]


def workers_of(server):
    return [pid for pid in family(server.process.pid) if b"spawn_main" in _command(pid)]


def _command(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


def is_free(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


@needs_postgres
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_dead_worker_is_replaced_and_all_go_with_their_parent(new_server, how):
    server = new_server.start("--demo", "--workers", "2")
    first, second = workers_of(server)
    os.kill(first, signal.SIGKILL)
    eventually(lambda: len(set(workers_of(server)) - {first}) == 2)
    os.kill(second, signal.SIGKILL)
    eventually(lambda: second not in workers_of(server))
    ada = server.player("Ada")
    with ada.events() as events:
        ada.do("log/remark/", text="Still here")
        read_until(events, "Still here")
    server.stop(how)
    eventually(lambda: is_free(server.port))


@needs_postgres
def test_ctrl_c_ends_workers_cleanly_with_a_stream_open(new_server):
    server = new_server.start("--demo", "--workers", "2")
    with server.visitor().events(server.links["Projector"]) as events:
        next(events)
        server.stop()
        assert list(events) == []
    assert (server.process.returncode, server.complaints()) == (0, "")


@needs_postgres
def test_health_follows_the_database(server):
    monitor = server.visitor()
    assert monitor.get("/health").json() == {"status": "ok"}
    on_postgres(f"ALTER DATABASE {server.database} ALLOW_CONNECTIONS false")
    kill = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
    on_postgres(kill, server.database)
    assert monitor.get("/health").status_code == 503
    on_postgres(f"ALTER DATABASE {server.database} ALLOW_CONNECTIONS true")
    eventually(lambda: monitor.get("/health/").status_code == 200)
