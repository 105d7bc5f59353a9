"""Reading a request's body before it takes a thread, so that stalled senders cannot use them up."""

import asyncio
import json

from django.utils.translation import gettext as _

from campaigns.live.streams import App, Message, Receive, Send

PATIENCE_SECONDS = 30


def with_whole_bodies(app: App, most: int) -> App:
    async def serve(scope: Message, receive: Receive, send: Send) -> None:
        body, more = bytearray(), True
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while more and max(declared, len(body)) <= most:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        return
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
        except TimeoutError:
            await _refuse(send, 408, _("That took too long to arrive. Try again."))
            return
        if max(declared, len(body)) > most:
            words = _("That is too much to send at once. The limit is %(most)s KB.")
            await _refuse(send, 413, words % {"most": most // 1000})
            return

        async def replay() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        await app(scope, replay, send)

    return serve


async def _refuse(send: Send, status: int, message: str) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps({"message": message}).encode()})
