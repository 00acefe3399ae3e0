"""A program that plays by the public API."""

import json
import time
import uuid
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

HTTP = httpx.Client(timeout=60, verify=False, limits=httpx.Limits(max_keepalive_connections=0))


def eventually(condition, seconds=30):
    """Wait for a condition to give something true, and return that."""
    start = time.monotonic()
    while not (outcome := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, "It never happened."
        # Asking often would take the processor from whatever is slow to happen.
        time.sleep(min(0.01 + waited / 4, 0.1))
    return outcome


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The status and the code of a refusal, whose shape is checked."""
    assert response.is_error, f"It was not refused: {response.status_code}"
    error = response.json()["error"]
    assert set(error) == {"code", "message"} and error["message"]
    return response.status_code, error["code"]


class Client:
    def __init__(self, url, name=None, token=None):
        self.url = url
        self.token = token or ok(self._send("POST", "/api/players", json={"name": name}))["token"]

    def at(self, url):
        """The same player, at another server."""
        return Client(url, token=self.token)

    def _send(self, method, path, headers=None, **options):
        # Built apart from the client, whose cookie jar would mix the players up.
        request = httpx.Request(method, self.url + path, headers=headers, **options)
        request.extensions["timeout"] = HTTP.timeout.as_dict()
        return HTTP.send(request)

    def request(self, method, path, headers=None, **options):
        headers = {"authorization": f"Bearer {self.token}", **(headers or {})}
        return self._send(method, path, headers, **options)

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def create(self, mode="solo", **body):
        return ok(self.post("/api/tables", mode=mode, **body))["id"]

    def view(self, table):
        return ok(self.get(f"/api/tables/{table}"))

    def attempt(self, table, type, id=None, **fields):
        return self.post(
            f"/api/tables/{table}/actions", id=id or uuid.uuid4().hex, type=type, **fields
        )

    def act(self, table, type, **fields):
        return ok(self.attempt(table, type, **fields))

    def private_key(self):
        return ok(self.post("/api/me/move-link"))["link"].split("#")[1]

    def follow_link_of(self, other, **how):
        """This device, once it has used the other's private link."""
        moved = self.post("/api/move", key=other.private_key(), **how)
        return Client(self.url, token=ok(moved)["token"])

    def delete(self):
        return ok(self.request("DELETE", "/api/me"))

    def socket(self, table, **options):
        return connect(
            f"{self.url.replace('http', 'ws')}/api/tables/{table}/live",
            additional_headers={"authorization": f"Bearer {self.token}"},
            proxy=None,
            **options,
        )

    @contextmanager
    def present(self, table):
        """At the table. A socket opens a moment before it counts; its first view says it does."""
        with self.socket(table, max_queue=None) as socket:
            view_from(socket)
            yield

    def await_turn(self, table):
        """The view once it is this player's turn, or the hand is over."""

        def waiting_over():
            view = self.view(table)
            return view if view["moves"] or view["phase"] != "playing" else None

        return eventually(waiting_over)

    def finish_hand(self, table):
        while (view := self.await_turn(table))["moves"]:
            if view["legal"]:
                self.act(table, "play", card=view["legal"][0])
            else:
                self.act(table, "move", move=view["moves"][0])
        return view

    def play_a_hand(self, **terms):
        """The id of a hand finished at a new table."""
        return self.finish_hand(self.create(level="easy", **terms))["sheet"][0]["hand_id"]

    def take_up(self, challenge):
        return ok(self.post(f"/api/challenges/{challenge}/table"))["id"]

    def finish_game(self, table):
        while (view := self.finish_hand(table))["phase"] != "game_over":
            self.act(table, "next_hand")
        return view


def view_from(socket, wanted=lambda view: True):
    """The next view on a socket that meets a condition."""
    while True:
        message = json.loads(socket.recv(timeout=30))
        if message["type"] == "view" and wanted(message["view"]):
            return message["view"]


def seat_four(*urls):
    """Four people at a started friends' table, spread over the given servers."""
    people = {seat: Client(urls[at % len(urls)], seat) for at, seat in enumerate("NESW")}
    table = people["N"].create("friends")
    for seat, person in people.items():
        person.act(table, "sit", seat=seat)
    people["N"].act(table, "start")
    return table, people


def play_cards(table, people, count=52):
    """Have the people play their first legal card, so many times or until the hand ends."""
    view = people["N"].view(table)
    while count and view["turn"]:
        person = people[view["turn"]]
        view = person.act(table, "play", card=person.view(table)["legal"][0])
        count -= 1
    return view


def persist(servers, chance, person, request):
    """Send one request to any server, again and again, until it is answered."""

    def attempt():
        try:
            return request(person.at(chance.choice(servers).url))
        except httpx.TransportError:
            return None

    return eventually(attempt, seconds=120)
