"""Several processes on one port. One that dies is replaced, and all go when their parent does.

Under uvicorn's supervisor, workers outlive a killed parent and Ctrl-C breaks open streams.
"""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from highdie.server import startup
from rulebook.refusal import Refusal

_SPAWN = multiprocessing.get_context("spawn")  # a fork would share the database connections


def _work(port: socket.socket, ready: Connection) -> None:
    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            startup.set_up_django()
            from highdie.server.asgi import Server  # needs Django set up

            with startup.using_database():
                startup.open_data()
                Server(lambda: ready.send_bytes(b"!")).run([port])
    except Refusal as refusal:
        sys.exit(str(refusal))


def run_workers(count: int, port: socket.socket, on_ready: Callable[[], None]) -> None:
    news, ready = _SPAWN.Pipe(duplex=False)
    workers: list[BaseProcess] = []

    def start() -> None:
        workers.append(worker := _SPAWN.Process(target=_work, args=(port, ready)))
        worker.start()

    for ending in (signal.SIGINT, signal.SIGTERM):  # a script starts its jobs with SIGINT ignored
        signal.signal(ending, signal.default_int_handler)
    try:
        for _ in range(count):
            start()
        for _ in range(count):
            if news not in wait([news, *(worker.sentinel for worker in workers)]):
                raise Refusal("A worker could not start.")
            news.recv_bytes()
        on_ready()
        while True:
            wait([worker.sentinel for worker in workers])
            time.sleep(1)  # or one that cannot start would spin
            for dead in [worker for worker in workers if not worker.is_alive()]:
                print(f"A worker ended with {dead.exitcode}. Starting another.", file=sys.stderr)
                workers.remove(dead)
                start()
    finally:
        running = [worker for worker in workers if worker.is_alive()]
        for worker in running:
            worker.terminate()
        for worker in running:
            worker.join(5)
            worker.kill()
