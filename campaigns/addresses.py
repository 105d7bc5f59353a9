"""The address at which phones reach this machine, its public URL, or a network interface's."""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port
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
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # a hardened service may not list them
        return []
    return likeliest_first(
        Interface(adapter.nice_name, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4
    )


def interfaces() -> list[Interface]:
    if settings.IN_CONTAINER:
        return [Interface("", _LOOPBACK)]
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


def _is_loopback(host: str) -> bool:
    name = split_domain_port(host)[0] or host
    return name in ("localhost", "::1", "[::1]") or name.startswith("127.")


def only_here() -> bool:
    return not settings.PUBLIC_URL and _is_loopback(for_phones())


def learn(host: str) -> None:
    """A container cannot see its machine's address, but the host's browser has just used it."""
    if settings.IN_CONTAINER and only_here() and not _is_loopback(host):
        pick(host if split_domain_port(host)[1] else f"{host}:80")


def _url(host: str, path: str) -> str:
    if host.count(":") > 1 and not host.startswith("["):
        host = f"[{host}]"
    port = "" if split_domain_port(host)[1] else f":{listening.port}"
    return f"http://{host}{port}{path}"


def url_here(path: str) -> str:
    """For this machine's own browser, whose sign-in then outlives a change of network."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    return _url(_LOOPBACK if listening.host in _EVERYWHERE else listening.host, path)


def url_for_others(path: str) -> str:
    return f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else _url(for_phones(), path)


def join_url(campaign: Campaign) -> str:
    return url_for_others(reverse("join", args=[campaign.join_token]))


def projector_path(campaign: Campaign) -> str:
    return Viewer(PROJECTOR, campaign.pk, proof=campaign.projector_token).url("play")


def projector_url(campaign: Campaign) -> str:
    return url_for_others(projector_path(campaign))
