"""The least that a stored, shared roll can cost: one durable insert, sent to every listener."""

import argparse
import json
import socket
import sqlite3
from typing import Any

import uvicorn

_PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width">
<button id="roll">Roll</button><ol id="lines"></ol><script>
roll.onclick = () => fetch("roll/", { method: "POST", body: "cliche=1" });
new EventSource("?stream=0").onmessage = (event) =>
  lines.insertAdjacentHTML("beforeend", JSON.parse(event.data).lines);
</script>"""


class Floor:
    def __init__(self, path: str) -> None:
        self._database = sqlite3.connect(path, isolation_level=None)
        self._database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE entry (id INTEGER PRIMARY KEY, roll BLOB)"
        )
        self._listeners: list[Any] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        body, streaming = (await receive())["body"], bool(scope["query_string"])
        kind = b"text/event-stream" if streaming else b"text/html"
        await send(
            {"type": "http.response.start", "status": 200, "headers": [(b"content-type", kind)]}
        )
        if streaming:
            await send({"type": "http.response.body", "body": b"id: 0\n\n", "more_body": True})
            self._listeners.append(send)
            await receive()
            self._listeners.remove(send)
        elif scope["method"] == "POST":
            number = self._database.execute("INSERT INTO entry (roll) VALUES (?)", [body]).lastrowid
            news = json.dumps({"lines": f'<li id="entry-{number}">A roll</li>'})
            event = f"id: {number}\ndata: {news}\n\n".encode()
            for listener in self._listeners:
                await listener({"type": "http.response.body", "body": event, "more_body": True})
        await send({"type": "http.response.body", "body": _PAGE * (scope["method"] == "GET")})


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("database")
    parser.add_argument("--port", type=int)
    options = parser.parse_args()
    port = socket.create_server(("127.0.0.1", options.port))
    print("Press Ctrl-C to stop.", flush=True)
    config = uvicorn.Config(
        Floor(options.database), lifespan="off", log_config=None, access_log=False
    )
    uvicorn.Server(config).run([port])
