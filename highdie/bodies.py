"""Reading a request's body before it takes a thread, so that stalled senders cannot use them up."""

import asyncio
import json
from collections.abc import Callable
from tempfile import SpooledTemporaryFile

from django.utils.translation import gettext as _

from campaigns.live.streams import App, Message, Receive, Send

PATIENCE_SECONDS = 30
UPLOAD_SECONDS = 300


def with_whole_bodies(app: App, most: int, most_for_uploads: Callable[[str], int]) -> App:
    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        upload = headers.get(b"content-type", b"").startswith(b"multipart/form-data")
        limit = most_for_uploads(scope["path"]) if upload else most
        with SpooledTemporaryFile(max_size=most) as body:
            size, more = int(headers.get(b"content-length", 0)), True
            try:
                async with asyncio.timeout(UPLOAD_SECONDS if upload else PATIENCE_SECONDS):
                    while more and size <= limit:
                        message = await receive()
                        if message["type"] == "http.disconnect":
                            return
                        body.write(message.get("body", b""))
                        size, more = max(size, body.tell()), message.get("more_body", False)
            except TimeoutError:
                await _refuse(send, 408, _("That took too long to arrive. Try again."))
                return
            if size > limit:
                words = _("That is too much to send at once. The limit is %(most)s MB.")
                await _refuse(send, 413, words % {"most": max(limit // 2**20, 1)})
                return
            body.seek(0)

            async def replay() -> Message:
                part = body.read(most)
                return {"type": "http.request", "body": part, "more_body": len(part) == most}

            await app(scope, replay, send)

    return serve


async def _refuse(send: Send, status: int, message: str) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps({"message": message}).encode()})
