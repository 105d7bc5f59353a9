"""Calling a function in a short-lived process whose memory and time are limited.

A file of a few kilobytes can ask for gigabytes, or crash the library that reads it.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from rulebook.refusal import Refusal, gettext_noop

Result = TypeVar("Result")

MAX_MEMORY = 400 * 2**20
_PYTHON_FAILED, _OUT_OF_MEMORY = 1, 11  # exit statuses
_one_at_a_time = threading.Lock()
# Whoever waits holds one of the server's few threads for files, and maps need another.
_places = threading.Semaphore(2)


class ChildDied(Exception):
    """It ran out of memory, or the library crashed."""


def call_in_child(work: Callable[[], Result], seconds: float, memory: int = MAX_MEMORY) -> Result:
    """For a file that someone has sent: `call_at_once`, when no other is being read."""
    if not _places.acquire(blocking=False):
        raise Refusal(gettext_noop("Other files are being read. Try again in a moment."))
    try:
        with _one_at_a_time:
            return call_at_once(work, seconds, memory)
    finally:
        _places.release()


def call_at_once(work: Callable[[], Result], seconds: float, memory: int = MAX_MEMORY) -> Result:
    """`work` must pickle. Raises its `Refusal`, or else `TimeoutError` or `ChildDied`."""
    command = [sys.executable, "-P", "-m", __name__, str(memory)]
    try:
        done = subprocess.run(
            command, input=pickle.dumps(work), capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError from None
    if done.returncode == _PYTHON_FAILED:  # which is not the file's fault
        raise RuntimeError(done.stderr.decode(errors="replace"))
    if done.returncode:
        raise ChildDied
    result: Result | Refusal = pickle.loads(done.stdout)
    if isinstance(result, Refusal):
        raise result
    return result


def _main(memory: int) -> int:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS, or a lower limit that is set already
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    try:
        result = pickle.load(sys.stdin.buffer)()
    except Refusal as refusal:
        result = refusal
    except (MemoryError, RecursionError):
        return _OUT_OF_MEMORY
    pickle.dump(result, sys.stdout.buffer)
    return 0


if __name__ == "__main__":
    sys.exit(_main(int(sys.argv[1])))
