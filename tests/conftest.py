import pytest
from hypothesis import settings

from campaigns import randomness
from tests.servers import Server
from tests.tables import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def table(db, caplog):
    yield Table()
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def grim(table):
    """The same table under Warhammer without gore: Una is a Ruby wizard, and both have Fate."""
    table.player.does("remove_character", table.character("Pip"))
    table.set(ruleset="warhammer", gore=False)
    table.gm.edit(table.una, "school", "ruby")
    for hero in (table.una, table.odo):
        table.gm.edit(hero, "fate_points", 3)
    return table


@pytest.fixture
def dice(monkeypatch):
    """`dice("6 2 1", "5 5")` decides the next faces. Each must be used, and no more."""
    faces = []

    def face(sides):
        assert faces, "more dice were rolled than the test expected"
        assert faces[0] <= sides
        return faces.pop(0)

    monkeypatch.setattr(randomness, "face", face)
    yield lambda *sides: faces.extend(int(face) for side in sides for face in side.split())
    assert not faces, "fewer dice were rolled than the test expected"


@pytest.fixture
def new_server(tmp_path):
    """The real command with an empty database of its own, not yet started."""
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def server(new_server):
    return new_server.start("--demo")


def pytest_terminal_summary(terminalreporter):
    """Each reason for skipping, once."""
    for reason in {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}:
        terminalreporter.write_line(reason, yellow=True)
