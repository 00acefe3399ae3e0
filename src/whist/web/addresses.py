"""The address at which other devices can reach this server."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

# Linux and macOS give an adapter a short name. Windows gives it a GUID, and a description.
_VIRTUAL_NAME = re.compile(
    r"docker|br-|bridge\d{3}|veth|virbr|lx[cd]br|podman|vmnet|vmenet|vnic|vbox|u?tun|tap|wg|zt"
)
_VIRTUAL_DESCRIPTION = re.compile(
    r"virtual|vmware|hyper-v|vpn|tunnel|tap-|wintun|wireguard|tailscale|zerotier|loopback", re.I
)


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
    found = {
        IPv4Address(ip.ip): _is_virtual(adapter)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }

    def doubts(address: IPv4Address) -> tuple[bool, ...]:
        # A computer is number 1 on a network that it made itself; at home, the router is.
        text = str(address)
        return found[address], text.endswith(".1"), not text.startswith("192.168.")

    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    return str(min(usable, key=doubts)) if usable else None


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    return bool(_VIRTUAL_NAME.match(adapter.name) or _VIRTUAL_DESCRIPTION.search(adapter.nice_name))


def _is_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or _is_everywhere(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
