"""Other people's machines: a Python that lacks some names, and terminals that lack some letters."""

import socket
import sys

import pytest

from highdie.server import sockets
from tests.highdie.lived_in import VERSION_1
from tests.servers import Server

TERMINALS = {
    "ascii": {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    "cp437": {"PYTHONIOENCODING": "cp437"},
}


def options_of_a_connection(*options):
    with (
        sockets.open_port("127.0.0.1", 0) as port,
        socket.create_connection(port.getsockname()),
        port.accept()[0] as accepted,
    ):
        return [accepted.getsockopt(socket.IPPROTO_TCP, option) for option in options]


def test_a_connection_sends_at_once_whatever_the_event_loop():
    assert options_of_a_connection(socket.TCP_NODELAY) != [0]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux drops a silent screen.")
def test_a_python_without_the_names_still_sets_the_options(monkeypatch):
    numbers = [getattr(socket, "TCP_NOTSENT_LOWAT", 25), getattr(socket, "TCP_USER_TIMEOUT", 18)]
    for name in ("TCP_NOTSENT_LOWAT", "TCP_USER_TIMEOUT"):
        monkeypatch.delattr(socket, name, raising=False)
    assert options_of_a_connection(*numbers) == [2**16, 120_000]


def test_a_system_that_refuses_an_option_still_gets_the_others(monkeypatch):
    monkeypatch.setattr(sockets, "_TCP_NOTSENT_LOWAT", 9999)
    assert options_of_a_connection(socket.TCP_NODELAY) != [0]


@pytest.mark.parametrize("terminal", TERMINALS)
def test_every_command_takes_a_name_that_the_terminal_cannot_show(tmp_path, terminal):
    archive, backup, sheet = (tmp_path / f"Żółw.{end}" for end in ("highdie", "backup", "txt"))
    sheet.write_text("Żółw\nPiper (3)", encoding="utf-8")
    with Server(tmp_path / "Żółw") as server:
        server.environment |= TERMINALS[terminal]
        server.does("import", VERSION_1)
        gm = server.start().gm()
        gm.do("settings/edit/", field="name", value="Żółw", was="Tales of the Fen")
        gm.do("/game-masters/invite/", name="żak")
        server.stop()
        assert "\\u0142w" in server.does("export", "Żółw", archive)
        assert "as campaign 2" in server.does("import", archive, "--gm", "żak")
        assert "No campaign is called" in server.fails("export", "Żuk", archive)
        assert "No game master is called" in server.fails("import", archive, "--gm", "żuk")
        assert "verified" in server.does("backup", backup)
        assert "Restored" in server.does("restore", backup, "--force")
        assert '"Żółw"' in server.does("read", "characters", sheet)
