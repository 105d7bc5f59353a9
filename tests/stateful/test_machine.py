"""The quick run. Put a failure's text in a file, and `--replay` plays it again."""

from tests.stateful.game import replay, steps_in
from tests.stateful.machine import play

ACTIONS = 600


def test_random_games_break_nothing_leak_nothing_and_keep_the_log_true(table):
    games = []
    play(table, "quick", ACTIONS, games.append)
    failures = sorted(
        (f for game in games for f in game.failures.values()), key=lambda f: -len(f[2])
    )
    shortest = {failure.kind: str(failure) for failure in failures}
    assert not shortest, "\n".join(shortest.values())
    assert sum(len(game.steps) for game in games) == ACTIONS
    assert sum(game.accepted.total() for game in games) > ACTIONS * 0.7


def test_written_steps_play_the_same_game_again(table):
    games = []
    play(table, "again", 40, games.append)
    first = games[0]
    again = replay(table, steps_in("\n".join(f"{s.action} {s.seed}  # …" for s in first.steps)))

    def outcome(game):
        dice = [(cliche.name, cliche.current) for cliche in game.rows.all("cliche")]
        kinds = [entry.kind for entry in game.rows.all("entry")]
        # An action may look at a play screen and then be passed over, which is no step.
        pages = {page: count for page, count in game.pages_read.items() if page[0]}
        return game.accepted, game.refused, pages, dice, kinds

    assert outcome(again) == outcome(first)
