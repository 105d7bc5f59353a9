"""The faults. Each runs during play, and says what it did."""

import asyncio
import random
import re
import resource
import socket
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from benchmarks.faults import disk
from benchmarks.faults.workload import Workload
from benchmarks.rig import Postgres, ServerProcess


def _queued(server_port: int, screen_port: int) -> bool:
    """Whether the system holds more for that screen than could be merely on its way."""
    ends = rf":{server_port:04X} \w+:{screen_port:04X} \w+ (\w+):"
    found = re.search(ends, Path("/proc/net/tcp").read_text())
    return bool(found and int(found[1], 16) > 30_000)


@dataclass
class Faults:
    workload: Workload
    server: ServerProcess
    postgres: Postgres | None
    folder: Path
    short: bool

    async def killed(self) -> str:
        rounds, chance = 3 if self.short else 20, random.Random(7)
        for _ in range(rounds):
            await self.workload.see_progress()
            await asyncio.sleep(chance.random())
            await self.server.kill()
            await self.server.start()
        return f"kill -9, {rounds} rounds"

    async def database_restarted(self) -> str:
        assert self.postgres
        modes = ["immediate"] if self.short else ["fast", "immediate", "fast", "immediate"]
        for mode in modes:
            await self.workload.see_progress()
            await asyncio.to_thread(self.postgres.stop, mode)
            await asyncio.sleep(1)
            await asyncio.to_thread(self.postgres.start)
        return f"PostgreSQL restarts: {len(modes)}"

    async def disk_full(self) -> str:
        real = self.folder.is_mount()
        writer = self.postgres.pid if self.postgres else self.server.pid
        if not real:
            disk.limit_files(writer, 0)
        statuses = self.workload.statuses
        # The fault counts only once rolls have been turned away.
        async with asyncio.timeout(90):
            while statuses[507] + statuses[503] < 16:
                if real:
                    disk.fill(self.folder)
                await asyncio.sleep(0.2)
        if real:
            (self.folder / "filler").unlink()
        else:
            disk.limit_files(writer, resource.RLIM_INFINITY)
        if self.postgres:  # it may have stopped, as it does when it cannot write its log
            await asyncio.to_thread(self.postgres.stop)
            await asyncio.to_thread(self.postgres.start)
        return "a full disk" if real else "a full disk (by a limit on file size)"

    async def never_reading(self) -> str:
        """Afterwards it reads again, and is audited like the rest."""
        screen = self.workload.screens[1]
        await screen.reach(screen.cursor + 1)
        old = screen.connection
        assert old
        old.transport.abort()  # a new connection's buffers have not yet grown
        async with asyncio.timeout(90):
            while screen.connection is old:
                await asyncio.sleep(0.01)
        assert screen.connection
        wire = screen.connection.transport
        wire.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**15)
        wire.pause_reading()
        async with asyncio.timeout(450):
            while not _queued(self.server.port, wire.get_extra_info("sockname")[1]):
                await self.workload.see_progress(20)
        await self.workload.see_progress(350 if self.short else 1500)
        ahead = self.workload.screens[0].cursor
        behind = ahead - screen.cursor
        wire.resume_reading()
        await screen.reach(ahead, 90)
        # Entries that come many at once were held back, so the buffers did fill.
        if max(Counter(screen.arrived[n] for n in range(ahead - behind + 1, ahead)).values()) < 50:
            raise RuntimeError("the server never had to wait for that screen")
        return f"a screen not reading for {behind} entries"

    async def stalled_uploads(self) -> str:
        client, count = self.workload.screens[2].client, 32
        kinds = ["multipart/form-data; boundary=b", "application/x-www-form-urlencoded"]
        with ExitStack() as stack:
            for n in range(count):
                length = f"Content-Length: {[20_000_000, 900_000][n % 2]}"
                head = client.head("POST", "log/remark/", f"Content-Type: {kinds[n % 2]}", length)
                sender = stack.enter_context(socket.create_connection(("127.0.0.1", client.port)))
                sender.sendall(head + bytes(10_000))
            await self.workload.see_progress(40 if self.short else 200)
        return f"{count} stalled uploads"
