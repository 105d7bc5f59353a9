import pytest

from campaigns import addresses
from campaigns.addresses import Interface, likeliest_first

WIFI, CABLE = Interface("wlan0", "10.0.0.7"), Interface("eth0", "10.9.0.2")


@pytest.mark.parametrize(
    "other",
    [
        Interface("lo", "127.0.0.1"),
        Interface("docker0", "172.17.0.1"),
        Interface("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        Interface("utun3", "10.8.0.2"),
        Interface("tailscale0", "100.64.0.9"),
        Interface("eth1", "169.254.3.3"),
    ],
)
def test_the_home_network_is_the_first_guess(other):
    assert likeliest_first([other, WIFI])[0] == WIFI


def test_the_gm_picks_another_until_the_laptop_leaves_that_network(game, monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: [WIFI, CABLE])
    assert "http://10.0.0.7:8000/join/" in game.gm.reads("invite")
    game.gm.does("pick_address", host=CABLE.host)
    assert "http://10.9.0.2:8000/join/" in game.gm.reads("invite")
    monkeypatch.setattr(addresses, "interfaces", lambda: [WIFI])
    assert addresses.for_phones() == WIFI.host


def test_a_typed_address_stays(game):
    game.gm.does("pick_address", host="laptop.local")
    assert addresses.for_phones() == "laptop.local"
    assert "address alone" in game.gm.is_refused("pick_address", host="a b/c")


def test_a_machine_that_may_not_list_its_interfaces_has_none(monkeypatch):
    def forbidden():
        raise PermissionError

    monkeypatch.setattr("ifaddr.get_adapters", forbidden)
    assert addresses._scan.__wrapped__(0) == []
