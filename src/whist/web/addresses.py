"""The address at which other devices can reach this server."""

import re
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

# Linux and macOS give an adapter a short name. Windows gives it a GUID, and a description.
_VIRTUAL_NAME = re.compile(
    r"docker|br-|bridge\d{3}|veth|virbr|lx[cd]br|podman|vmnet|vmenet|vnic|vbox|u?tun|tap|wg|zt"
)
_VIRTUAL_DESCRIPTION = re.compile(
    r"virtual|vmware|hyper-v|vpn|tunnel|tap-|wintun|wireguard|tailscale|zerotier|loopback", re.I
)
_HOME_NAME = re.compile(
    r"([\w-]*|[\d.]+|\[[\w:.%]+]|[\w.-]+\.(localhost|local|lan|internal|home\.arpa))(:\d+)?", re.I
)


@dataclass
class Reach:
    """How the server was started, and where its owner has opened it since."""

    host: str
    port: int
    public_url: str | None = None
    opened_at: str | None = None

    @property
    def own_url(self) -> str:
        """For a browser on this computer."""
        return url_of("127.0.0.1" if _is_everywhere(self.host) else self.host, self.port)

    @property
    def began_closed(self) -> bool:
        """Whether it was started for this computer alone."""
        return is_local(self.host) and not (_is_everywhere(self.host) or self.public_url)

    def shared_url(self, asked_at: str | None = None) -> str | None:
        """For other devices; None if they cannot get in. `asked_at` is what a caller used."""
        if self.public_url:
            return self.public_url.rstrip("/")
        if asked_at and not is_local(urlsplit(asked_at).hostname or "localhost"):
            return asked_at
        host = self.opened_at or self.host
        if _is_everywhere(host):
            host = next((it.address for it in networks()), host)
        return None if is_local(host) else url_of(host, self.port)


@dataclass(frozen=True)
class Network:
    address: str
    """This computer's."""
    name: str
    virtual: bool
    """Made by a program, such as a VPN or a virtual machine."""


def networks() -> list[Network]:
    """The likeliest to be the home's comes first. A laptop moves, so look them up each time."""

    def doubts(it: Network) -> tuple[bool, ...]:
        # A computer is number 1 on a network that it made itself; at home, the router is.
        return it.virtual, it.address.endswith(".1"), not it.address.startswith("192.168.")

    found = (
        Network(ip.ip, ip.nice_name, _is_virtual(adapter))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (is_local(ip.ip) or ip_address(ip.ip).is_link_local)
    )
    return sorted(found, key=doubts)


def is_home_name(host: str) -> bool:
    """Whether a Host header has an address, or a name that nobody on the internet can own."""
    return bool(_HOME_NAME.fullmatch(host))


def listen(host: str, port: int) -> socket.socket:
    both = host == "::" and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    return bool(_VIRTUAL_NAME.match(adapter.name) or _VIRTUAL_DESCRIPTION.search(adapter.nice_name))


def _is_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or _is_everywhere(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
