import pytest

from tests.stateful.clients import Clients
from tests.stateful.playthrough import Playthrough


@pytest.fixture
def clients(db):
    return Clients()


@pytest.fixture
def playthrough(clients):
    with Playthrough(clients) as playthrough:
        yield playthrough
