"""A server as plain `whist` starts it, on a make-believe home network, and its owner."""

import json
import webbrowser
from functools import partial
from pathlib import Path

import ifaddr

from tests.support.client import Client, eventually, ok
from tests.support.server import Server

WIFI, CABLE = "127.0.0.2", "127.0.0.3"
"""The server takes these for a network's addresses, so no test listens beyond this machine."""


def note_what_opens(folder):
    """In place of a browser."""

    def note(address):
        with (folder / "opened").open("a") as file:
            print(address, file=file)

    webbrowser.open = note


def opened(folder, count=1):
    """The addresses that launches have opened, once there are so many."""

    def enough():
        file = folder / "opened"
        addresses = file.read_text().splitlines() if file.exists() else []
        return len(addresses) >= count and addresses

    return eventually(enough)


def _make_believe(folder):
    from whist.web import addresses, home_network

    def adapters():
        found = json.loads((folder / "networks").read_text()).items()
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found]

    is_local = addresses.is_local
    addresses.is_local = lambda host: is_local(host) and host not in (WIFI, CABLE)
    ifaddr.get_adapters = adapters
    home_network._LOOK_SECONDS = 0.05
    note_what_opens(folder)


class Launched(Server):
    def __init__(self, folder, *flags, database=None):
        self.folder = Path(folder)
        self.file = self.folder / "whist.db"
        super().__init__(database or f"sqlite:///{self.file}", "--open", *flags)
        self.prepare = partial(_make_believe, self.folder)
        self.join_networks(wlan0=WIFI)

    def join_networks(self, **addresses):
        (self.folder / "joining").write_text(json.dumps(addresses))
        (self.folder / "joining").replace(self.folder / "networks")

    def at(self, address):
        return f"http://{address}:{self.port}"

    @property
    def launch_address(self):
        return opened(self.folder, self._starts)[-1]


class Owner(Client):
    """A player too, as whoever starts Whist usually is."""

    def __init__(self, server, name="Owner"):
        super().__init__(server.url, name)
        self.key = ""
        ticket = server.launch_address.partition("#owner=")[2]
        self.key = ok(self.post("/api/owner/key", ticket=ticket))["key"]

    def request(self, method, path, headers=None, **options):
        return super().request(
            method, path, {"whist-owner": self.key, **(headers or {})}, **options
        )

    def network(self, method="GET", **body):
        return self.request(method, "/api/owner/network", json=body or None)

    def upload(self, content, **options):
        return self.request("POST", "/api/owner/upload", content=content, **options)

    def start_a_drive_and_a_pad(self):
        """Gives their ids."""
        terms = {"name": "Harvest Drive", "kind": "progressive", "cards": "real", "hands": 12}
        drive = ok(self.post("/api/drives", **terms))
        return drive["id"], ok(
            self.post("/api/pads", game="whist", names=["Ann", "Bob", "Cy", "Di"])
        )["id"]

    def restore(self, content):
        return ok(self.post("/api/owner/restore", name=ok(self.upload(content))["name"]))
