"""The threads that run Django, kept to one for as long as one is enough.

Python runs one thread at a time, so more of them make short jobs no quicker: they take turns at
every query, and each spoils the others' caches. But a job that runs long, such as an import, must
not hold up the rolls behind it. So another thread starts once all that run have run long.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")
_LONG_JOB = 0.03  # seconds
# On a busy server, rolls and their news go before pages, previews and heartbeats.
PATIENT = 0.25


class Threads(Executor):
    def __init__(self, most: int) -> None:
        self._jobs: list[tuple[float, int, Future[Any], Callable[[], Any]]] = []  # a heap
        self._arrivals = count()
        self._lock = threading.Lock()
        self._calls = [threading.Condition(self._lock) for _ in range(most)]
        self._began: list[float | None] = [None] * most
        for place in range(most):
            threading.Thread(target=self._work, args=[place], daemon=True).start()

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return self.submit_within(0, partial(work, *arguments, **named))

    def submit_within(self, seconds: float, work: Callable[[], T]) -> Future[T]:
        """Jobs that come in those seconds may go first."""
        future: Future[T] = Future()
        with self._lock:
            heappush(self._jobs, (time.monotonic() + seconds, next(self._arrivals), future, work))
            self._call_the_first_idle()
        return future

    def _call_the_first_idle(self) -> None:
        if self._jobs and None in self._began:
            self._calls[self._began.index(None)].notify()

    def _wait_for(self, place: int) -> float | None:
        """How long to leave the next job to others. None: until called."""
        if not self._jobs or None in self._began[:place]:
            return None
        busy = [began for began in self._began if began is not None]
        return max(max(busy) + _LONG_JOB - time.monotonic(), 0) if busy else 0

    def _work(self, place: int) -> None:
        while True:
            with self._lock:
                self._began[place] = None
                self._call_the_first_idle()  # which may be waiting out the job that has just ended
                while (seconds := self._wait_for(place)) != 0:
                    self._calls[place].wait(seconds)
                future, work = heappop(self._jobs)[2:]
                self._began[place] = time.monotonic()
                self._call_the_first_idle()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except BaseException as error:
                    future.set_exception(error)
            del future, work
