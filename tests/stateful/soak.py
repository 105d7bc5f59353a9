"""A long run, shared between processes, and the replay of what it finds."""

import gc
import logging
import multiprocessing
import os
import queue
import re
import time
from collections import Counter
from contextlib import contextmanager

import django


@contextmanager
def _scratch_clients():
    """In memory, or with `DATABASE_URL` in a scratch database on that server."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection

    from tests.stateful.clients import Clients

    logging.root.handlers.clear()  # errors are written with their steps instead
    if connection.vendor == "postgresql":
        connection.settings_dict["TEST"]["NAME"] = f"highdie_soak_{os.getpid()}"
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        clients = Clients()
        gc.freeze()
        gc.set_threshold(20_000)  # pages make many objects, and few cycles
        yield clients
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)


def _job(name, actions, until, results):
    with _scratch_clients() as clients:
        from tests.stateful.actions import ACTIONS
        from tests.stateful.machine import play

        def report(playthrough):
            nonlocal cpu
            failures = [(f.kind, len(f.steps), str(f)) for f in playthrough.failures.values()]
            accepted = {action: playthrough.accepted[action] for action in ACTIONS}
            began, cpu = cpu, time.process_time()
            results.put(
                (
                    accepted,
                    playthrough.refused,
                    playthrough.pages_read.total(),
                    cpu - began,
                    failures,
                )
            )

        cpu = time.process_time()
        play(clients, name, actions, report, lambda: time.time() < until)


class Totals:
    def __init__(self, folder):
        self.folder, self.began = folder, time.monotonic()
        self.accepted, self.refused, self.failed = Counter(), Counter(), Counter()
        self.shortest = {}
        self.playthroughs = self.pages = self.cpu = 0

    @property
    def actions(self):
        return self.accepted.total() + self.refused.total()

    def file_for(self, kind):
        return self.folder / (re.sub(r"\W+", "-", kind).lower() + ".txt")

    def add(self, accepted, refused, pages, cpu, failures):
        self.accepted.update(accepted)
        self.refused.update(refused)
        self.playthroughs, self.pages, self.cpu = (
            self.playthroughs + 1,
            self.pages + pages,
            self.cpu + cpu,
        )
        for kind, steps, text in failures:
            if kind not in self.failed:
                print(f"FAILED {kind}: {self.file_for(kind)}", flush=True)
            self.failed[kind] += 1
            if steps <= self.shortest.get(kind, steps):
                self.shortest[kind] = steps
                self.folder.mkdir(parents=True, exist_ok=True)
                self.file_for(kind).write_text(text, encoding="utf-8")

    def progress(self):
        return (
            f"{self.actions} actions ({self.refused.total()} refused) and {self.pages} pages in "
            f"{self.playthroughs} playthroughs, {time.monotonic() - self.began:.0f} s, "
            f"{1000 * self.cpu / max(self.actions, 1):.0f} ms of CPU an action, "
            f"{len(self.failed)} kinds of failure"
        )

    def summary(self):
        yield f"\n{'action':28}accepted  refused"
        for name, accepted in self.accepted.items():
            yield f"{name:28}{accepted:8} {self.refused[name]:8}{'' if accepted else '  never'}"
        yield ""
        for kind, playthroughs in self.failed.most_common():
            shortest = f"{self.shortest[kind]} steps: {self.file_for(kind)}"
            yield f"{kind}\n  in {playthroughs} playthroughs; {shortest}"
        yield self.progress()


def soak(actions, seed, jobs, minutes, folder):
    """Whether all the actions were played, and nothing failed."""
    context, totals = multiprocessing.get_context("spawn"), Totals(folder)
    results, until = context.Queue(), time.time() + 60 * minutes
    workers = [
        context.Process(
            target=_job,
            args=(f"{seed}/{job}", len(range(job, actions, jobs)), until, results),
            daemon=True,
        )
        for job in range(jobs)
    ]
    for worker in workers:
        worker.start()
    # The extra minutes are for a playthrough to end in. Past them, it has hung.
    while time.time() < until + 120:
        working, thousands = any(worker.is_alive() for worker in workers), totals.actions // 1000
        try:
            totals.add(*results.get(timeout=0.5))
        except queue.Empty:
            if not working:
                break
        except KeyboardInterrupt:
            break
        if totals.actions // 1000 > thousands:
            print(totals.progress(), flush=True)
    print("\n".join(totals.summary()))
    if totals.actions < actions:
        print(f"Stopped {actions - totals.actions} actions short.")
    return totals.actions == actions and not totals.failed


def replay_file(path, shrink, minutes):
    """Whether its steps now pass. Shrinking rewrites it with the fewest that fail in its way."""
    with _scratch_clients() as clients:
        from tests.stateful.playthrough import replay, shrunk, steps_in

        text = path.read_text(encoding="utf-8")
        failures = replay(clients, steps_in(text)).failures
        kind = text.partition("\n")[0].removeprefix("# ")
        if shrink and kind in failures:
            failures = {kind: shrunk(clients, failures[kind], time.monotonic() + 60 * minutes)}
            path.write_text(str(failures[kind]), encoding="utf-8")
    print("\n".join(map(str, failures.values())) or "Nothing failed.")
    return not failures
