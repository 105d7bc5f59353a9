import pytest

from tests.stateful.game import Game
from tests.stateful.table import Table


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def game(table):
    with Game(table) as game:
        yield game
