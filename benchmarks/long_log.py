"""Times the log's pages on 100,000 entries: `.venv/bin/python -m benchmarks.long_log`.

It uses a scratch database, on the server in `DATABASE_URL` if that is set.
"""

import os
from functools import partial
from importlib import import_module
from itertools import cycle
from statistics import median
from time import process_time
from timeit import repeat
from typing import Any

import django

ENTRIES, PER_SESSION, RUNS = 100_000, 400, 5


def fill(table: Any) -> None:
    """Plays a little, and repeats those entries, most of which are rolls."""
    from campaigns.models import Entry

    campaign = table.campaign
    table.gm.does("start_session")
    start = table.last_seq()
    troll = table.add_foe("Troll (6)")
    for _ in range(5):
        table.player.does("roll", **table.choice("Ranger", troll))
        table.gm.edit(table.cliche("Ranger"), "current", 4)
        table.gm.edit(table.cliche("Troll"), "current", 6)
        table.other.does("roll", **table.choice("Liar"))
        table.other.does("roll", **table.choice("Ferryman"))
    table.other.does("remark", text="We should have brought the eel spear.")
    played = cycle(
        campaign.entries.filter(seq__gt=start).values("kind", "payload", "changes", "seat_id")
    )
    for first in range(table.last_seq() + 1, ENTRIES, PER_SESSION):
        seqs = range(first, min(first + PER_SESSION, ENTRIES + 1))
        session = campaign.sessions.create(number=first // PER_SESSION + 2, last_seq=seqs[-1])
        Entry.objects.bulk_create(
            Entry(campaign=campaign, seq=seq, session=session, **next(played)) for seq in seqs
        )
    campaign.last_seq = ENTRIES
    campaign.save(update_fields=["last_seq"])
    for number in range(300):
        campaign.notes.create(title=f"Note {number}", text="A **café** by the weir. " * 100)


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection
    from django.test.utils import setup_databases, setup_test_environment, teardown_databases

    setup_test_environment()
    scratch = setup_databases(verbosity=0, interactive=False)
    try:
        table = import_module("tests.games").GameFactory()  # by name, as it has no types to check
        nobody = table.add_foe("Passer-by (1)")
        fill(table)
        session, get = table.campaign.sessions.get(number=100), table.gm.get
        asks = {
            "play screen": partial(get, "play"),
            "live log": partial(get, "log"),
            "one session": partial(get, "log", session=session.pk),
            "a busy character": partial(get, "log", character=table.una.pk, kind="fights"),
            "a character never met": partial(get, "log", character=nobody.pk),
            "a kind never logged": partial(get, "log", kind="fate"),
            "search, many matches": partial(get, "search", q="troll"),
            "search, 300 notes match": partial(get, "search", q="cafe"),
            "search, one more stretch": partial(get, "search", q="x9", stretch="", **{"in": "log"}),
            "session as Markdown": partial(get, "session_markdown", session),
            "session as CSV": partial(get, "session_csv", session),
        }
        print(f"{connection.vendor}, {ENTRIES} entries, ms: elapsed, and this process's own")
        for name, ask in asks.items():
            assert ask().status_code == 200
            elapsed = median(repeat(ask, number=1, repeat=RUNS))
            own = median(repeat(ask, timer=process_time, number=1, repeat=RUNS))
            print(f"{name:<26}{elapsed * 1000:6.0f}{own * 1000:6.0f}")
    finally:
        teardown_databases(scratch, verbosity=0)


if __name__ == "__main__":
    main()
