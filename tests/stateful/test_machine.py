"""The quick run. Put a failure's text in a file, and `--replay` plays it again."""

import pytest

from tests.stateful.machine import play
from tests.stateful.playthrough import replay, steps_in

pytestmark = pytest.mark.slow

ACTIONS = 600


def test_random_playthroughs_break_nothing_leak_nothing_and_keep_the_log_true(clients):
    playthroughs = []
    play(clients, "quick", ACTIONS, playthroughs.append)
    failures = sorted(
        (f for playthrough in playthroughs for f in playthrough.failures.values()),
        key=lambda f: -len(f[2]),
    )
    shortest = {failure.kind: str(failure) for failure in failures}
    assert not shortest, "\n".join(shortest.values())
    assert sum(len(playthrough.steps) for playthrough in playthroughs) == ACTIONS
    assert sum(playthrough.accepted.total() for playthrough in playthroughs) > ACTIONS * 0.7


def test_written_steps_play_the_same_playthrough_again(clients):
    playthroughs = []
    play(clients, "again", 40, playthroughs.append)
    first = playthroughs[0]
    again = replay(clients, steps_in("\n".join(f"{s.action} {s.seed}  # …" for s in first.steps)))

    def outcome(playthrough):
        dice = [(cliche.name, cliche.current) for cliche in playthrough.rows.all("cliche")]
        kinds = [entry.kind for entry in playthrough.rows.all("entry")]
        # An action may look at a play screen and then be passed over, which is no step.
        pages = {page: count for page, count in playthrough.pages_read.items() if page[0]}
        return playthrough.accepted, playthrough.refused, pages, dice, kinds

    assert outcome(again) == outcome(first)
