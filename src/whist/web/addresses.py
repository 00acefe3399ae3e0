"""The address at which other devices can reach this server."""

from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun")


@dataclass(frozen=True)
class Reach:
    """How the server was started."""

    host: str
    port: int
    public_url: str | None = None

    @property
    def own_url(self) -> str:
        """For a browser on this computer."""
        return _url("127.0.0.1" if _is_everywhere(self.host) else self.host, self.port)

    def shared_url(self, asked_at: str | None = None) -> str | None:
        """For other devices; None if they cannot get in. `asked_at` is what a caller used."""
        if self.public_url:
            return self.public_url.rstrip("/")
        if asked_at and not _is_local(urlsplit(asked_at).hostname or "localhost"):
            return asked_at
        host = home_network_address() if _is_everywhere(self.host) else self.host
        return _url(host, self.port) if host and not _is_local(host) else None


def home_network_address() -> str | None:
    """Looked up each time, since a laptop moves between networks."""
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [it for it in found if not (it[1].is_loopback or it[1].is_link_local)]
    best = min(usable, key=lambda it: (it[0], not str(it[1]).startswith("192.168.")), default=None)
    return str(best[1]) if best else None


def _is_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or _is_everywhere(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
