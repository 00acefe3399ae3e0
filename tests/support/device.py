"""A client that keeps cookies, as a browser does, for a server with a passphrase."""

from websockets.sync.client import connect

from tests.support.client import Client, ok
from tests.support.server import Server

PASSPHRASE = "grandma's café trumps"


def private_server(database, **options):
    return Server(database, "--passphrase", PASSPHRASE, **options)


class Device(Client):
    """It has no player until it joins. `address` is the one that a proxy would report."""

    def __init__(self, url, address=None):
        self.url = url
        self.token = None
        self.cookies = {}
        self._address = address

    def _headers(self):
        headers = {
            "cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "authorization": self.token and f"Bearer {self.token}",
            "x-forwarded-for": self._address,
        }
        return {name: value for name, value in headers.items() if value}

    def request(self, method, path, headers=None, **options):
        response = self._send(method, path, self._headers() | (headers or {}), **options)
        self.cookies.update(response.cookies)
        return response

    def open(self, link):
        return self.request("GET", link.removeprefix(self.url), {"accept": "text/html"})

    def connect(self, path):
        url = self.url.replace("http", "ws") + path
        return connect(url, additional_headers=self._headers(), proxy=None)

    def give(self, passphrase):
        ok(self.post("/api/passphrase", passphrase=passphrase))
        return self

    def follow(self, link):
        assert self.open(link).status_code == 200
        return self

    def join(self, name):
        self.token = ok(self.post("/api/players", name=name))["token"]
        return self

    def invitation(self, table):
        return ok(self.get(f"/api/tables/{table}/invitation"))
