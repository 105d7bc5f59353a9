from collections.abc import Callable
from typing import NamedTuple


class Action(NamedTuple):
    name: str
    theme: str
    path: str | None  # behind a door, with {} for each part
    weight: float
    reveals: bool
    choose: Callable


ACTIONS = {}


def action(path, weight=1, *, reveals=False):
    def register(choose):
        name, theme = choose.__name__, choose.__module__.rpartition(".")[2]
        assert name not in ACTIONS
        ACTIONS[name] = Action(name, theme, path, weight, reveals, choose)
        return choose

    return register
