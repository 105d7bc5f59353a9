"""Clients on loopback, as cheap to run as can be, so that what is measured is the server."""

import asyncio
import gzip
import re
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

import httptools

PATIENCE = 30
_CSRF = "a" * 32
_ENTRY = re.compile(rb'<li id=\\"entry-(\d+)')


class Connection(asyncio.Protocol):
    """One connection. `answered` gives the status once the reply has ended."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self.answered: asyncio.Future[int] = asyncio.Future()
        self.reader: Callable[[bytes], None] = lambda part: None

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return (await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port))[1]

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, part: bytes) -> None:
        self.reader(part)

    def on_message_complete(self) -> None:
        if not self.answered.done():
            self.answered.set_result(self._parser.get_status_code())

    def connection_lost(self, error: Exception | None) -> None:
        if not self.answered.done():
            self.answered.set_result(0)


class HttpClient:
    """Keeps connections open for the next request, as a browser would."""

    def __init__(self, port: int, home: str, cookie: str = "") -> None:
        self.port, self.home, self.cookie = port, home, cookie
        self._idle: list[Connection] = []

    def head(self, method: str, path: str, *more: str) -> bytes:
        lines = [
            f"{method} {self.home}{path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            f"Cookie: highdie_csrf={_CSRF}; {self.cookie}",
            f"X-CSRFToken: {_CSRF}",
            "Accept-Encoding: gzip",
            *more,
        ]
        return "\r\n".join([*lines, "", ""]).encode()

    async def _ask(self, request: bytes) -> tuple[int, bytes]:
        """The status is 0 when no answer came."""
        parts: list[bytes] = []
        self._idle = [
            connection for connection in self._idle if not connection.transport.is_closing()
        ]
        try:
            connection = self._idle.pop() if self._idle else await Connection.to(self.port)
            connection.answered, connection.reader = asyncio.Future(), parts.append
            connection.transport.write(request)
            status = await asyncio.wait_for(connection.answered, PATIENCE)
        except (OSError, TimeoutError):
            return 0, b""
        self._idle.append(connection)
        body = b"".join(parts)
        return status, gzip.decompress(body) if status and body[:2] == b"\x1f\x8b" else body

    async def get(self, path: str) -> bytes:
        status, body = await self._ask(self.head("GET", path))
        if status != 200:
            raise RuntimeError(f"GET {path} gave {status}")
        return body

    async def post(self, path: str, **form: object) -> tuple[int, bytes]:
        body = urlencode(form).encode()
        kind = "Content-Type: application/x-www-form-urlencoded"
        more = ("HX-Request: true", kind, f"Content-Length: {len(body)}")
        return await self._ask(self.head("POST", path, *more) + body)

    async def do(self, path: str, **form: object) -> None:
        status, body = await self.post(path, **form)
        if status != 200:
            raise RuntimeError(f"POST {path} gave {status}: {body[:200]!r}")

    async def upload(self, path: str, field: str, data: bytes) -> bytes:
        part = f'--cut-here\r\nContent-Disposition: form-data; name="{field}"; filename="a"\r\n\r\n'
        body = part.encode() + data + b"\r\n--cut-here--\r\n"
        kind = "Content-Type: multipart/form-data; boundary=cut-here"
        more = ("HX-Request: true", kind, f"Content-Length: {len(body)}")
        status, reply = await self._ask(self.head("POST", path, *more) + body)
        if status != 200:
            raise RuntimeError(f"POST {path} gave {status}: {reply[:200]!r}")
        return reply

    def close(self) -> None:
        for connection in self._idle:
            connection.transport.abort()


class EventStream:
    """Reconnects from its cursor as the page's script does, and keeps every entry's number."""

    def __init__(self, client: HttpClient, cursor: int) -> None:
        self.client, self.cursor = client, cursor
        self.entries: list[int] = []
        self.arrived: dict[int, float] = {}
        self.last_event = b""
        self.connection: Connection | None = None
        self._unread = b""
        self._heard = asyncio.Event()
        self._task = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        while True:
            try:
                self.connection = await Connection.to(self.client.port)
                self.connection.reader, self._unread = self._read, b""
                self.connection.transport.write(self.client.head("GET", f"?stream={self.cursor}"))
                await self.connection.answered
                self.connection.transport.abort()
            except OSError:
                pass
            await asyncio.sleep(0.2)

    def _read(self, part: bytes) -> None:
        now = perf_counter()
        *events, self._unread = (self._unread + part).split(b"\n\n")
        for event in events:
            if found := re.match(rb"id: (\d+)", event):
                numbers = list(map(int, _ENTRY.findall(event)))
                self.cursor, self.last_event = int(found[1]), event
                self.entries += numbers
                self.arrived.update(dict.fromkeys(numbers, now))
                self._heard.set()

    async def reach(self, cursor: int, patience: float = PATIENCE) -> None:
        async with asyncio.timeout(patience):
            while self.cursor < cursor or not self.last_event:
                self._heard.clear()
                await self._heard.wait()

    def close(self) -> None:
        self._task.cancel()
        if self.connection:
            self.connection.transport.abort()


@dataclass(frozen=True, slots=True)
class CampaignAccess:
    """All that it takes to play a sample campaign over HTTP."""

    pk: int
    last_seq: int
    projector_path: str
    gm_cookie: str
    seats: list[tuple[str, dict[str, object]]]  # a cookie, and the form that attacks the troll
    troll_cliche: int

    def gm(self, port: int) -> HttpClient:
        return HttpClient(port, f"/gm/{self.pk}/", self.gm_cookie)

    def projector(self, port: int) -> HttpClient:
        return HttpClient(port, self.projector_path)

    def players(self, port: int) -> list[HttpClient]:
        return [HttpClient(port, f"/play/{self.pk}/", cookie) for cookie, _ in self.seats]

    def attack(self, place: int) -> dict[str, object]:
        return self.seats[place][1]
