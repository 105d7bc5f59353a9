import threading
from functools import partial

import pytest

from formats import child_process
from formats.child_process import ChildDied, call_in_child
from rulebook.cliches import rated
from rulebook.refusal import Refusal


def test_a_refusal_comes_back_ready_to_translate():
    with pytest.raises(Refusal, match="“Imp” is rated 99") as refused:
        call_in_child(partial(rated, "Imp", 99), 60)
    assert refused.value.values == {"name": "Imp", "rating": 99, "most": 30}
    assert "%(name)s" in refused.value.message


def test_our_own_fault_is_not_blamed_on_the_file():
    with pytest.raises(RuntimeError, match="ValueError"):
        call_in_child(partial(int, "eel"), 60)


def test_memory_is_limited():
    with pytest.raises(ChildDied):
        call_in_child(partial(bytearray, child_process.MAX_MEMORY), 60)


def test_files_do_not_queue_up_on_the_servers_threads(monkeypatch):
    monkeypatch.setattr(child_process, "_places", threading.Semaphore(0))
    with pytest.raises(Refusal, match="Try again in a moment"):
        call_in_child(int, 60)
