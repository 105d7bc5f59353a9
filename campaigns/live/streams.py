"""The ASGI side of a stream. It takes over once an ordinary view has let the viewer in."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from campaigns.live.hub import Hub, Listener
from campaigns.live.updates import WATCHER

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-accel-buffering", b"no"),
]


def with_streams(app: App, hub: Hub) -> App:
    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        async def send_unless_handed_over(message: Message) -> None:
            if WATCHER not in scope:
                await send(message)

        await app(scope, receive, send_unless_handed_over)
        if WATCHER in scope:
            with hub.listening(scope[WATCHER]) as listener:
                await _stream(listener, receive, send)

    return serve


async def _stream(listener: Listener, receive: Receive, send: Send) -> None:
    async def hang_up_when_they_do() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        listener.hang_up()

    watching = asyncio.create_task(hang_up_when_they_do())
    try:
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        async for event in listener.events():
            await send({"type": "http.response.body", "body": event, "more_body": True})
        await send({"type": "http.response.body"})
    finally:
        watching.cancel()
