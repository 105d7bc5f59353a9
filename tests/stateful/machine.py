"""The state machine: a rule for each theme, so that Hypothesis gives each playthrough a mix."""

import zlib

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.stateful.actions import THEMES
from tests.stateful.playthrough import Playthrough

STEPS = 150
_DRAWS = st.integers(0, 2**32)


class Machine(RuleBasedStateMachine):
    """Failures are kept in the playthrough, which goes on, and is handed to `report` at its end."""

    def __init__(self, clients, name, allowance, report):
        super().__init__()
        self.name, self.allowance, self.report = name, allowance, report
        self.playthrough = Playthrough(clients).__enter__()

    def _seed(self, draw):
        # Hypothesis often draws the same again, in a playthrough and across playthroughs.
        return zlib.crc32(f"{self.name} {len(self.playthrough.steps)} {draw}".encode())

    @initialize(draw=_DRAWS)
    def choose_rules(self, draw):
        for action in ("switch_rules", "switch_option", "switch_option"):
            if len(self.playthrough.steps) < self.allowance:
                self.playthrough.play(action, self._seed(draw))

    def act(self, theme, draw):
        if len(self.playthrough.steps) < self.allowance:
            self.playthrough.improvise(theme, self._seed(draw))

    def teardown(self):
        try:
            if self.playthrough.steps:
                self.playthrough.finish()
                self.report(self.playthrough)
        finally:
            self.playthrough.__exit__(None, None, None)


def _rule_for(theme):
    def act(self, draw):
        self.act(theme, draw)

    act.__name__ = theme
    return rule(draw=_DRAWS)(act)


for _theme in THEMES:
    setattr(Machine, _theme, _rule_for(_theme))


def play(clients, name, actions, report, in_time=lambda: True):
    """Plays that many actions, in playthroughs that follow from `name`, and reports each."""
    playthroughs = played = 0

    def count(playthrough):
        nonlocal playthroughs, played
        playthroughs, played = playthroughs + 1, played + len(playthrough.steps)
        report(playthrough)

    def machine():
        return Machine(
            clients, f"{name} {playthroughs}", actions - played if in_time() else 0, count
        )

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
        run_state_machine_as_test(seed(f"{name} {playthroughs}")(machine), settings=batch)
