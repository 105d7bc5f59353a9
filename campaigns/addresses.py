"""The address at which phones reach this machine, read from its own network interfaces."""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr
from django.urls import reverse

from campaigns.models import Address, Campaign
from campaigns.viewers import PROJECTOR, Viewer

_EVERYWHERE = ("0.0.0.0", "::")
_LOOPBACK = "127.0.0.1"
# Containers, virtual machines and VPNs: phones on the Wi-Fi are rarely on these.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|podman|cni|lx[cd]|vir|veth|vm|vbox|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


@dataclass
class Listening:
    host: str = "0.0.0.0"
    port: int = 8000


listening = Listening()  # the server fills this in once it has its socket


@dataclass(frozen=True, slots=True)
class Interface:
    name: str
    host: str


def likeliest_first(interfaces: Iterable[Interface]) -> list[Interface]:
    def doubt(interface: Interface) -> tuple[bool, ...]:
        address = IPv4Address(interface.host)
        return (
            address.is_loopback,
            address.is_link_local,
            bool(_VIRTUAL.search(interface.name)),
            not address.is_private,
            not interface.host.startswith("192.168."),
        )

    return sorted(interfaces, key=doubt)


@lru_cache(maxsize=1)
def _scan(period: int) -> list[Interface]:
    return likeliest_first(
        Interface(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4
    )


def interfaces() -> list[Interface]:
    if listening.host not in _EVERYWHERE:
        return [Interface("", listening.host)]
    # Asked on every roll that a projector shows, and slow to answer on Windows.
    return _scan(int(time.monotonic() / 10)) or [Interface("", _LOOPBACK)]


def for_phones() -> str:
    hosts = [interface.host for interface in interfaces()]
    picked = Address.objects.first()
    if picked and (picked.host in hosts or not picked.from_interface):
        return picked.host
    return hosts[0]


def pick(host: str) -> None:
    from_interface = any(interface.host == host for interface in interfaces())
    Address.objects.update_or_create(
        pk=1, defaults={"host": host, "from_interface": from_interface}
    )


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def _url(host: str, path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listening.port}{path}"


def url_here(path: str) -> str:
    """For this machine's own browser, whose sign-in then outlives a change of network."""
    return _url(_LOOPBACK if listening.host in _EVERYWHERE else listening.host, path)


def join_url(campaign: Campaign) -> str:
    return _url(for_phones(), reverse("join", args=[campaign.join_token]))


def projector_path(campaign: Campaign) -> str:
    return Viewer(PROJECTOR, campaign.pk, proof=campaign.projector_token).url("play")


def projector_url(campaign: Campaign) -> str:
    return _url(for_phones(), projector_path(campaign))
