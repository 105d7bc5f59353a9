"""Opening the port that the server listens on."""

import errno
import socket
import sys
from contextlib import suppress

from rulebook.refusal import Refusal

_SILENT_PEER_MS = 120_000
# Linux's numbers. A Python built against old headers, as conda-forge's is, lacks the names.
_TCP_USER_TIMEOUT, _TCP_NOTSENT_LOWAT = 18, 25


def _tune(listening: socket.socket) -> None:
    """Connections inherit these."""
    # Or a reply's second part waits 40 ms for the first to be acknowledged.
    options = {socket.TCP_NODELAY: 1}
    if sys.platform == "linux":
        # Little queues for a screen that has stopped reading, and in the end the system drops it.
        options |= {_TCP_NOTSENT_LOWAT: 2**16, _TCP_USER_TIMEOUT: _SILENT_PEER_MS}
    for option, value in options.items():
        with suppress(OSError):  # an emulated kernel may lack one, and play goes on without it
            listening.setsockopt(socket.IPPROTO_TCP, option, value)


def open_port(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use. Stop the program that has it (Highdie may be running "
                f"already), or start with --port {port % 65535 + 1}."
            ) from None
        if error.errno == errno.EACCES:
            raise Refusal(f"Port {port} is not open to this user. Try --port 8600.") from None
        raise Refusal(
            f"Cannot listen on {host}. Give --host an address of this machine, or leave it out."
        ) from None
    _tune(listening)
    return listening
