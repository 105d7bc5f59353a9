import socket
import stat
import sys
from pathlib import Path

import pytest

from characters.queries.roster import load_roster
from highdie.demo import ensure_demo

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


def test_a_first_start_keeps_its_data_private_and_serves_with_debug_off(new_server):
    server = new_server.start()
    assert list(server.links) == ["Game master"]
    files = [server.data_dir, *server.data_dir.glob("highdie.sqlite3*")]
    assert {stat.S_IMODE(file.stat().st_mode) & 0o077 for file in files} == {0}
    missing = server.visitor().get("/nowhere/")
    assert (missing.status_code, "That is not here" in missing.text) == (404, True)


def test_seats_sign_ins_and_the_one_demo_survive_a_restart(server):
    gm, ada, before = server.gm(), server.player("Ada", "Tansy"), server.links
    server.stop()
    server.start("--demo")
    assert server.links["Players"] == before["Players"]
    assert server.links["Projector"] == before["Projector"]
    assert server.links["Game master"] != before["Game master"]
    assert "Roll 4 dice" in ada.get(ada.home).text
    assert gm.get("/").text.count("A Week of Mondays") == 1


def test_a_busy_port_names_the_repair(new_server):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        new_server.port = busy.getsockname()[1]
        assert f"--port {new_server.port + 1}" in new_server.fails()


def test_an_unwritable_folder_names_the_repair(new_server):
    new_server.data_dir.touch()  # a file in the way stops root too
    new_server.data_dir /= "inside"
    assert "--data-dir" in new_server.fails()


def test_a_damaged_database_is_named_and_left_alone(new_server):
    new_server.environment.pop("DATABASE_URL", None)
    new_server.data_dir.mkdir()
    database = new_server.data_dir / "highdie.sqlite3"
    database.write_text("Not a database. " * 100)
    assert str(database) in new_server.fails()
    assert database.read_text() == "Not a database. " * 100


@pytest.mark.parametrize(
    "url", ["nonsense", "mysql://127.0.0.1/x", "postgres://me:hush@127.0.0.1:{}/x"]
)
def test_a_wrong_database_url_is_named_without_its_password(new_server, url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        new_server.environment["DATABASE_URL"] = url.format(deaf.getsockname()[1])
        line = new_server.fails()
    assert "DATABASE_URL" in line
    assert "hush" not in line


def test_runserver_is_the_same_server(server):
    server.stop()
    server.environment["HIGHDIE_DATA_DIR"] = str(server.data_dir)
    server.environment.pop("DJANGO_SETTINGS_MODULE", None)
    server.start(command=[*MANAGE, "runserver", "--noreload", f"127.0.0.1:{server.port}"])
    with server.visitor().events(server.links["Projector"]) as events:
        assert "Suspicious Goose" in next(events)["lines"]


def test_the_demo_has_legal_unclaimed_heroes_and_a_dungeon(game):
    demo = ensure_demo(game.account)
    heroes = load_roster(demo).heroes
    assert [(hero.build.cost, hero.seat_id) for hero in heroes] == [(10, None)] * 4
    assert demo.dungeons.get().rooms.count() == 8
    assert game.account.campaigns.first() == demo
    grim = game.account.campaigns.get(demo="warhammer")
    assert [hero.school for hero in load_roster(grim).heroes] == ["", "", "", "ruby"]
    assert (grim.rules.gore, grim.dungeons.get().rooms.count()) == (True, 6)
