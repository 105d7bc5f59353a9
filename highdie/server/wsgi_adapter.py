"""Running Django on a few threads, for requests whose bodies have arrived whole.

A general WSGI adapter stops the thread for the event loop at every read and write, which under load
is several waits for the interpreter's lock. Here the thread never waits.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import IO, Any

from campaigns.live.streams import Message, Send
from campaigns.live.threads import PATIENT, Threads

Answer = Callable[[Message, IO[bytes], Send], Awaitable[None]]


def _environ(scope: Message, body: IO[bytes], size: int) -> dict[str, Any]:
    host, port = scope["server"]
    environ = {
        "asgi.scope": scope,
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope["client"] or [""])[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # it would pass for the header that has a hyphen there
            continue
        key, text = (
            "HTTP_" + name.decode("latin-1").upper().replace("-", "_"),
            value.decode("latin-1"),
        )
        joint = "; " if name == b"cookie" else ","
        environ[key] = environ[key] + joint + text if key in environ else text
    environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
    environ["CONTENT_LENGTH"] = str(size)
    return environ


def _close(response: Any) -> None:
    if hasattr(response, "close"):
        response.close()


def _run(site: Any, environ: dict[str, Any]) -> tuple[Message, Any]:
    """The reply's start, and its body: whole, unless Django streams it."""
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [(k.lower().encode(), v.strip().encode("latin-1")) for k, v in headers]

    response = site(environ, start_response)
    if getattr(response, "streaming", False):
        return start, response
    try:
        return start, b"".join(response)
    finally:
        _close(response)


def on_threads(site: Any, threads: Threads) -> Answer:
    async def stream(response: Any, send: Send) -> None:
        """A job for each part, so that a slow reader holds neither a thread nor a whole file."""
        read = partial(next, iter(response), None)
        try:
            while (
                part := await asyncio.wrap_future(threads.submit_within(PATIENT, read))
            ) is not None:
                await send({"type": "http.response.body", "body": part, "more_body": True})
        finally:
            await asyncio.wrap_future(threads.submit(_close, response))

    async def answer(scope: Message, body: IO[bytes], send: Send) -> None:
        size = body.tell()
        body.seek(0)
        job = partial(_run, site, _environ(scope, body, size))
        patience = PATIENT if scope["method"] == "GET" else 0
        start, reply = await asyncio.wrap_future(threads.submit_within(patience, job))
        await send(start)
        if not isinstance(reply, bytes):
            await stream(reply, send)
            reply = b""
        await send({"type": "http.response.body", "body": reply})

    return answer
