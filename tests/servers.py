"""The real `highdie` command in a process of its own, and people who reach it over HTTP."""

import json
import os
import re
import secrets
import shutil
import signal
import sqlite3
import ssl
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import httpx
import psycopg

POSTGRES = os.environ.get("DATABASE_URL")
PATIENCE = 20  # only ever waited out when something is broken
_TRUSTS_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # or each client loads every certificate


def on_postgres(sql, *values):
    with psycopg.connect(POSTGRES, autocommit=True) as link:
        cursor = link.execute(sql, values)
        return cursor.fetchall() if cursor.description else None


def eventually(check):
    give_up = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def read_until(events, words):
    lines = ""
    while words not in lines:
        lines += next(events)["lines"]
    return lines


class Server:
    """Its data is empty, or a copy of what the stopped server `like` holds."""

    def __init__(self, data_dir, like=None):
        self.data_dir, self.like = data_dir, like
        self.port = 0
        self.process = None
        self.environment = dict(os.environ)
        self.errors = data_dir.with_suffix(".errors")
        self.clients = []

    def __enter__(self):
        if self.like:
            shutil.copytree(self.like.data_dir, self.data_dir)
        if POSTGRES:
            self.database = f"highdie_test_{secrets.token_hex(6)}"
            template = self.like.database if self.like else "template1"
            on_postgres(f"CREATE DATABASE {self.database} TEMPLATE {template}")
            url = urlsplit(POSTGRES)._replace(path=f"/{self.database}")
            self.environment["DATABASE_URL"] = url.geturl()
        return self

    def __exit__(self, *error):
        for client in self.clients:
            client.close()
        self.stop(signal.SIGKILL)
        if POSTGRES:
            on_postgres(f"DROP DATABASE {self.database} WITH (FORCE)")
        assert "Traceback" not in self.complaints(), self.complaints()

    def command(self, *options):
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        return [sys.executable, "-m", "highdie", *place, "--no-browser", *options]

    def start(self, *options, command=None):
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                command or self.command(*options),
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                errors="replace",
                env=self.environment,
            )
        watchdog = threading.Timer(PATIENCE * 3, self.process.kill)
        watchdog.start()
        self.links = {}
        for line in self.process.stdout:
            if found := re.fullmatch(r"([\w ]+): (http\S+)\n", line):
                self.links[found[1]] = found[2]
            if "Ctrl-C" in line:
                break
        watchdog.cancel()
        assert self.links, self.complaints()
        self.port = self.port or urlsplit(self.links["Game master"]).port
        return self

    def run(self, *arguments, prelude=""):
        """Another command on the same data."""
        code = f"{prelude}\nimport runpy; runpy.run_module('highdie', run_name='__main__')"
        command = [sys.executable, "-c", code, *map(str, arguments), "--data-dir", self.data_dir]
        return subprocess.run(
            command,
            env=self.environment,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE * 3,
        )

    def does(self, *arguments):
        ended = self.run(*arguments)
        assert ended.returncode == 0, ended.stderr
        return ended.stdout

    def fails(self, *arguments, prelude=""):
        """Gives the one line that says why. With options alone, it is the start that fails."""
        if not arguments or str(arguments[0]).startswith("-"):
            arguments = [*self.command()[3:], *arguments]
        ended = self.run(*arguments, prelude=prelude)
        assert (ended.returncode, ended.stdout) == (1, ""), ended
        [line] = [line for line in ended.stderr.splitlines() if not line.startswith("Migrating")]
        return line

    def sql(self, statement):
        url = self.environment.get("DATABASE_URL")
        with closing(psycopg.connect(url, autocommit=True) if url else self._sqlite()) as link:
            cursor = link.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def stop(self, how=signal.SIGINT):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(PATIENCE)
        if self.process:
            self.process.stdout.close()

    @contextmanager
    def lent(self):
        """To one test, after which its SQLite data and its links are as they were."""
        links = self.links
        with closing(sqlite3.connect(":memory:")) as kept:
            with closing(self._sqlite()) as live:
                live.backup(kept)
            yield self
            if self.process.poll() is not None:
                self.start()
            with closing(self._sqlite()) as live:
                kept.backup(live)
        self.links, said = links, self.complaints()
        self.errors.write_text("")
        assert "Traceback" not in said, said

    def _sqlite(self):
        return sqlite3.connect(self.data_dir / "highdie.sqlite3", isolation_level=None)

    def complaints(self):
        return self.errors.read_text() if self.errors.exists() else ""

    def visitor(self):
        self.clients.append(visitor := Visitor(self.port))
        return visitor

    def gm(self):
        gm = self.visitor()
        gm.get(self.links["Game master"])
        home = gm.do(self.links["Game master"]).text
        gm.home = re.search(r"/gm/\d+/", home)[0]
        return gm

    def player(self, name, hero=None):
        player = self.visitor()
        player.get(self.links["Players"])
        player.home = player.do(self.links["Players"], name=name).json()["goto"]
        if hero:
            page = player.get(player.home).text
            player.do(re.search(rf'hx-post="([^"]+)"><button[^>]*>Play {hero}', page)[1])
        return player


class Visitor(httpx.Client):
    home = "/"

    def __init__(self, port, scheme="http", **options):
        super().__init__(
            **{"verify": _TRUSTS_NOBODY, **options},
            base_url=f"{scheme}://127.0.0.1:{port}",
            follow_redirects=True,
            timeout=PATIENCE,
            trust_env=False,
            limits=httpx.Limits(max_connections=None),
        )

    def do(self, url, **data):
        headers = {"HX-Request": "true", "X-CSRFToken": self.cookies["highdie_csrf"]}
        url = url if url.startswith(("/", "http")) else self.home + url
        return self.post(url, data=data, headers=headers).raise_for_status()

    @contextmanager
    def events(self, url=None, cursor=0):
        with self.stream("GET", url or self.home, params={"stream": cursor}) as response:
            yield _events(response.raise_for_status())


def _events(response):
    """Each update as a dict and "closed" as itself."""
    fields, give_up = {}, time.monotonic() + PATIENCE * 2
    for line in response.iter_lines():
        if line:
            name, _, value = line.partition(":")
            fields[name] = value.strip()
            continue
        if fields.get("event") == "ping":
            assert time.monotonic() < give_up, "the stream has nothing more to say"
        else:
            yield fields.get("event") or {**json.loads(fields["data"]), "id": int(fields["id"])}
        fields = {}


def entry_numbers(markup):
    return [int(number) for number in re.findall(r'id="entry-(\d+)"', markup)]
