"""`highdie serve`, from the point where Django is set up."""

import socket
import threading
import webbrowser
from contextlib import AbstractContextManager, nullcontext

from django.conf import settings
from django.db import connection

from campaigns import addresses
from campaigns.queries.permissions import host_account
from campaigns.services import accounts
from highdie.backups import locks
from highdie.demo import ensure_demo
from highdie.server import startup
from highdie.server.asgi import Server
from highdie.server.workers import run_workers
from rulebook.refusal import Refusal


def _greeting(demo: bool) -> list[str]:
    host = host_account()
    if demo:
        ensure_demo(host)
    lines = [f"Game master: {addresses.url_here(accounts.new_sign_in_path(host))}"]
    if latest := host.campaigns.first():
        lines += [
            f"Players: {addresses.join_url(latest)}",
            f"Projector: {addresses.projector_url(latest)}",
        ]
    if addresses.only_here() and settings.IN_CONTAINER:
        lines.append("From another computer, put this machine’s address in place of 127.0.0.1.")
    elif addresses.only_here():
        lines.append(
            "Only this machine can connect. For phones, join a network and listen on 0.0.0.0."
        )
    kept = "PostgreSQL" if connection.vendor == "postgresql" else settings.DATA_DIR
    return [*lines, f"Campaigns are kept in {kept}. Press Ctrl-C to stop."]


def _unshared(workers: int) -> AbstractContextManager[None]:
    if connection.vendor == "postgresql":
        return nullcontext()
    reason = "SQLite cannot tell one process of a roll made in another, so screens would miss it."
    if workers > 1:
        raise Refusal(f"--workers {workers} needs PostgreSQL. {reason} Set DATABASE_URL.")
    startup.make_data_dir()
    return locks.alone(
        f"Another Highdie is using {settings.DATA_DIR}. {reason} "
        "Stop that one, or choose another folder with --data-dir."
    )


def serve(
    port: socket.socket, *, demo: bool = False, browser: bool = False, workers: int = 1
) -> None:
    addresses.listening.host, addresses.listening.port = port.getsockname()[:2]
    with _unshared(workers), startup.using_database():
        startup.open_data()
        with locks.in_turn():
            greeting = _greeting(demo)
        # A link of its own, so that the printed one stays unspent.
        own_link = accounts.new_sign_in_path(host_account()) if browser else ""

        def ready() -> None:
            print(*greeting, sep="\n", flush=True)
            if own_link:
                url = f"{addresses.url_here(own_link)}#now"
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        if workers == 1:
            Server(ready).run([port])
            return
    run_workers(workers, port, ready)
