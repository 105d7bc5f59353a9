import threading

import pytest

from campaigns.live import threads
from tests.servers import PATIENCE


def test_short_jobs_share_one_thread_in_order(monkeypatch):
    monkeypatch.setattr(threads, "_LONG_JOB", PATIENCE)
    pool, done = threads.Threads(4), []
    jobs = [pool.submit(lambda n=n: done.append((n, threading.get_ident()))) for n in range(200)]
    jobs[-1].result(PATIENCE)
    assert done == [(n, done[0][1]) for n in range(200)]


def test_jobs_get_past_long_ones_and_faults_come_back():
    pool, release = threads.Threads(4), threading.Event()
    long = [pool.submit(release.wait, PATIENCE) for _ in range(3)]
    assert pool.submit(sum, [1, 2]).result(PATIENCE) == 3
    with pytest.raises(ZeroDivisionError):
        pool.submit(divmod, 1, 0).result(PATIENCE)
    release.set()
    assert [job.result(PATIENCE) for job in long] == [True] * 3


def test_a_patient_job_lets_later_ones_go_first():
    pool, release, done = threads.Threads(1), threading.Event(), []
    pool.submit(release.wait, PATIENCE)
    patient = pool.submit_within(PATIENCE, lambda: done.append("page"))
    pool.submit(done.append, "roll")
    release.set()
    patient.result(PATIENCE)
    assert done == ["roll", "page"]
