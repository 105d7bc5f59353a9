"""`highdie serve`, from the point where Django is set up."""

import socket
import threading
import webbrowser

from django.conf import settings
from django.db import DatabaseError, connection

from campaigns import accounts, addresses
from highdie import starting
from highdie.demo import ensure_demo
from highdie.server import Server


def _greeting(demo: bool) -> list[str]:
    host = accounts.host_account()
    if demo:
        ensure_demo(host)
    lines = [f"Game master: {addresses.url_here(accounts.new_sign_in_path(host))}"]
    if latest := host.campaigns.first():
        lines += [
            f"Players: {addresses.join_url(latest)}",
            f"Projector: {addresses.projector_url(latest)}",
        ]
    if addresses.is_loopback(addresses.for_phones()):
        lines.append(
            "Only this machine can connect. For phones, join a network and listen on 0.0.0.0."
        )
    kept = "PostgreSQL" if connection.vendor == "postgresql" else settings.DATA_DIR
    return [*lines, f"Campaigns are kept in {kept}. Press Ctrl-C to stop."]


def serve(port: socket.socket, *, demo: bool = False, browser: bool = False) -> None:
    addresses.listening.host, addresses.listening.port = port.getsockname()[:2]
    try:
        greeting = _greeting(demo)
        # A link of its own, so that the printed one stays unspent.
        own_link = accounts.new_sign_in_path(accounts.host_account()) if browser else ""
    except DatabaseError as error:
        raise starting.cannot_use_database(error) from None
    connection.close()

    def ready() -> None:
        print(*greeting, sep="\n", flush=True)
        if own_link:
            url = addresses.url_here(own_link)
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    try:
        Server(ready).run([port])
    finally:
        if pool := getattr(connection, "pool", None):
            pool.close(timeout=0.2)
