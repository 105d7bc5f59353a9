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


def _run(site: Any, environ: dict[str, Any], hand_over: Callable[[list[Message]], object]) -> None:
    messages: list[Message] = []

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        encoded = [(k.lower().encode("latin-1"), v.strip().encode("latin-1")) for k, v in headers]
        messages.append(
            {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}
        )

    response = site(environ, start_response)
    try:
        for part in response if getattr(response, "streaming", False) else ():
            hand_over([*messages, {"type": "http.response.body", "body": part, "more_body": True}])
            messages.clear()
        rest = b"" if getattr(response, "streaming", False) else b"".join(response)
        hand_over([*messages, {"type": "http.response.body", "body": rest}])
    finally:
        if hasattr(response, "close"):
            response.close()


def on_threads(site: Any, threads: Threads) -> Answer:
    async def answer(scope: Message, body: IO[bytes], send: Send) -> None:
        loop = asyncio.get_running_loop()
        # With no bound, so that a slow reader never holds a thread.
        outbox = asyncio.Queue[list[Message]]()
        size = body.tell()
        body.seek(0)

        def hand_over(messages: list[Message]) -> None:
            loop.call_soon_threadsafe(outbox.put_nowait, messages)

        job = partial(_run, site, _environ(scope, body, size), hand_over)
        patience = PATIENT if scope["method"] == "GET" else 0
        work = asyncio.wrap_future(threads.submit_within(patience, job))
        work.add_done_callback(lambda done: outbox.put_nowait([]))
        while messages := await outbox.get():
            for message in messages:
                await send(message)
        await work

    return answer
