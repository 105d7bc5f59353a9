"""The state machine: a rule for each theme, so that Hypothesis gives each game its own mix."""

import zlib

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.stateful.actions import THEMES
from tests.stateful.game import Game

STEPS = 150
_DRAWS = st.integers(0, 2**32)


class Evening(RuleBasedStateMachine):
    """Failures are kept in the game, which plays on, and is handed to `report` at its end."""

    def __init__(self, table, name, allowance, report):
        super().__init__()
        self.name, self.allowance, self.report = name, allowance, report
        self.game = Game(table).__enter__()

    def _seed(self, draw):
        # Hypothesis often draws the same again, in a game and across games.
        return zlib.crc32(f"{self.name} {len(self.game.steps)} {draw}".encode())

    @initialize(draw=_DRAWS)
    def choose_rules(self, draw):
        for action in ("switch_rules", "switch_option", "switch_option"):
            if len(self.game.steps) < self.allowance:
                self.game.play(action, self._seed(draw))

    def act(self, theme, draw):
        if len(self.game.steps) < self.allowance:
            self.game.improvise(theme, self._seed(draw))

    def teardown(self):
        try:
            if self.game.steps:
                self.game.finish()
                self.report(self.game)
        finally:
            self.game.__exit__(None, None, None)


def _rule_for(theme):
    def act(self, draw):
        self.act(theme, draw)

    act.__name__ = theme
    return rule(draw=_DRAWS)(act)


for _theme in THEMES:
    setattr(Evening, _theme, _rule_for(_theme))


def play(table, name, actions, report, in_time=lambda: True):
    """Plays that many actions, in games that follow from `name`, and reports each game."""
    games = played = 0

    def count(game):
        nonlocal games, played
        games, played = games + 1, played + len(game.steps)
        report(game)

    def evening():
        return Evening(table, f"{name} {games}", actions - played if in_time() else 0, count)

    batch = settings(
        max_examples=20,
        stateful_step_count=STEPS,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        deadline=None,
        database=None,
        derandomize=False,
    )
    while played < actions and in_time():
        run_state_machine_as_test(seed(f"{name} {games}")(evening), settings=batch)
