"""The real server, and a PostgreSQL of our own, as processes to start, measure and kill."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from highdie.server import startup

# Plain HTTP by a name, as at home: on 127.0.0.1 a browser offers things that phones do not get.
HOST = "table.test"
CHROMIUM_OPTIONS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
]


def _first_found(*programs: str) -> str | None:
    return next(filter(None, map(shutil.which, programs)), None)


def find_chromium(playwrights_own: str) -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    return _first_found("chromium", "chromium-browser", "google-chrome", playwrights_own)


def find_initdb() -> str | None:
    debians = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), reverse=True)
    return _first_found(*debians, "initdb")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


def family(pid: int) -> list[int]:
    """A process and all that it has started. Linux only."""
    found = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += [one for child in listing.read_text().split() for one in family(int(child))]
    return found


class ServerProcess:
    """A command that prints a line holding “Ctrl-C” once it is listening."""

    def __init__(
        self,
        folder: Path,
        module: str,
        *options: str,
        python: Path = Path(sys.executable),
        cwd: Path | None = None,
    ) -> None:
        self.port, self.errors = free_port(), folder / "errors.txt"
        self._command = [str(python), "-m", module, *options, "--port", str(self.port)]
        self._cwd = cwd

    async def start(self) -> "ServerProcess":
        with self.errors.open("a") as errors:
            self._process = await asyncio.create_subprocess_exec(
                *self._command, cwd=self._cwd, stdout=subprocess.PIPE, stderr=errors
            )
        self.pid = self._process.pid
        assert self._process.stdout
        try:
            await asyncio.wait_for(self._process.stdout.readuntil(b"Ctrl-C"), 60)
        except (asyncio.IncompleteReadError, TimeoutError):
            await self.kill()
            raise RuntimeError(f"It did not start: {self.errors.read_text()[-2000:]}") from None
        return self

    async def kill(self) -> None:
        for pid in family(self.pid) if self._process.returncode is None else ():
            with suppress(ProcessLookupError):
                os.kill(pid, 9)
        await self._process.wait()

    async def __aenter__(self) -> "ServerProcess":
        return await self.start()

    async def __aexit__(self, *error: object) -> None:
        await self.kill()

    def memory_kb(self) -> int:
        statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in family(self.pid))
        return sum(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses)))


def highdie(folder: Path, workers: int = 1) -> ServerProcess:
    options = ["--host", "127.0.0.1", "--no-browser", "--workers", str(workers)]
    return ServerProcess(folder, "highdie", *options)


class Postgres:
    def __init__(self, folder: Path) -> None:
        initdb = find_initdb()
        if not initdb:
            sys.exit("This needs PostgreSQL’s server programs, and initdb was not found.")
        self._bin, self._folder, self._port = Path(initdb).resolve().parent, folder, free_port()
        self.url = f"postgres://highdie@127.0.0.1:{self._port}/postgres"
        folder.mkdir()
        if os.geteuid() == 0:
            shutil.chown(folder, "postgres")
        self._run("initdb", "-U", "highdie", "-A", "trust", "-E", "UTF8", "--no-locale")

    def _run(self, program: str, *options: str, check: bool = True) -> None:
        subprocess.run(
            [self._bin / program, "-D", self._folder, *options],
            user="postgres" if os.geteuid() == 0 else None,  # it refuses to run as root
            cwd="/",
            check=check,
            timeout=120,
            stdout=subprocess.DEVNULL,
            stderr=None if check else subprocess.DEVNULL,
        )

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k ''"
        self._run("pg_ctl", "-w", "-l", os.devnull, "-o", options, "start")

    def stop(self, mode: str = "immediate") -> None:
        self._run("pg_ctl", "-w", "-m", mode, "stop", check=False)

    @property
    def pid(self) -> int:
        return int((self._folder / "postmaster.pid").read_text().split()[0])


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="highdie-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@contextmanager
def database(folder: Path, kind: str = "sqlite") -> Iterator[Postgres | None]:
    """An empty one, for this process and the servers that it starts. Once in a process."""
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # we read it between measurements
    postgres = Postgres(folder / "postgres") if kind == "postgresql" else None
    try:
        if postgres:
            postgres.start()
            os.environ["DATABASE_URL"] = postgres.url
        startup.set_up_django(folder / "data")
        with startup.using_database():
            startup.open_data()
            yield postgres
    finally:
        if postgres:
            postgres.stop()
