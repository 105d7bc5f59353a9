"""Reading the two settings for running behind a proxy."""

import os
import re
from ipaddress import ip_network
from urllib.parse import urlsplit

from rulebook.refusal import Refusal

PUBLIC_URL = "HIGHDIE_PUBLIC_URL"
TRUSTED_PROXIES = "HIGHDIE_TRUSTED_PROXIES"
_USUAL_PORTS = {"http": 80, "https": 443}


def origin(typed: str) -> str:
    """As a browser would send it in `Origin`, which is compared letter for letter."""
    try:
        url = urlsplit(typed.strip().strip("\"'"))
        host, port = (url.hostname or "").encode("idna").decode().removesuffix("."), url.port
    except ValueError:
        host = ""
    if not re.fullmatch(r"[a-z0-9.-]+|[0-9a-f:]+", host) or url.scheme not in _USUAL_PORTS:
        raise Refusal(f"{PUBLIC_URL} must look like https://highdie.example.org. Or unset it.")
    host = f"[{host}]" if ":" in host else host
    found = f"{url.scheme}://{host}" + (
        "" if port in (None, _USUAL_PORTS[url.scheme]) else f":{port}"
    )
    if url.path.strip("/") or url.query or url.fragment or url.username is not None:
        raise Refusal(f"{PUBLIC_URL} must be a host alone, like {found}: Highdie needs all of one.")
    return found


def public_url() -> str:
    typed = os.environ.get(PUBLIC_URL, "")
    return origin(typed) if typed.strip() else ""


def trusted_proxies() -> list[str]:
    listed = os.environ.get(TRUSTED_PROXIES, "").replace(",", " ").split()
    try:
        return [str(ip_network(one, strict=False)) for one in listed]
    except ValueError:
        raise Refusal(
            f"{TRUSTED_PROXIES} must list addresses or networks, like 127.0.0.1,172.16.0.0/12."
        ) from None
