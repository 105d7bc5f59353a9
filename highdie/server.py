"""The server: uvicorn in front, Django on a few threads, and streams on the event loop."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse
from servestatic import ServeStatic

from campaigns.live import wakeups
from campaigns.live.hub import Hub
from campaigns.live.streams import with_streams
from highdie import assets, chores, folders
from highdie.archive.contents import MAX_UNPACKED
from highdie.bodies import with_whole_bodies


def _site() -> Any:
    if settings.DEBUG:
        return ServeStatic(
            WSGIHandler(), folders.STATIC, settings.STATIC_URL, autorefresh=True, max_age=0
        )
    files = assets.compressed_copy(settings.DATA_DIR)
    return ServeStatic(WSGIHandler(), files, settings.STATIC_URL, immutable_file_test=".")


def _most_for(path: str) -> int:
    return MAX_UNPACKED + 2**19 if path == reverse("import_campaign") else settings.MAX_UPLOAD


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        # With no bound on the queue of what is to be sent, a slow reader never holds a thread.
        django: Any = WSGIMiddleware(_site(), workers=settings.THREADS, send_queue_size=0)
        self.threads = django.executor
        self.hub = Hub(django.executor)
        self.on_ready = on_ready
        app = with_streams(
            with_whole_bodies(django, settings.DATA_UPLOAD_MAX_MEMORY_SIZE, _most_for),
            self.hub,
        )
        config = uvicorn.Config(
            app,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # addresses hold tokens
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=0.3,  # type: ignore[arg-type]
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        loop = asyncio.get_running_loop()

        def wake(campaign_id: int | None) -> None:
            if not self.should_exit:
                loop.call_soon_threadsafe(self.hub.wake, campaign_id)

        self.stop_listening = wakeups.listen(wake)
        await super().startup(sockets)
        self.chores = asyncio.create_task(chores.do_daily(self.threads))
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.stop_listening()
        self.chores.cancel()
        self.hub.hang_up()  # or uvicorn would wait for the streams to end by themselves
        await super().shutdown(sockets)
