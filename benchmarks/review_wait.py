"""How long a person waits for key moments, on a real server: python -m benchmarks.review_wait

In each game they play hands at a brisk pace, and press Review at once. They also review hands that
an earlier server stored, of which nothing was judged ahead. With --floods they play or import
classic hands, while another caller floods the coach with ordinary deals, and then with freaks.
"""

import argparse
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median
from threading import Event
from typing import Any

import httpx

from benchmarks.review import played
from benchmarks.server.process import Running, serving
from whist import Hand
from whist.coach.pbn import read_pbn
from whist.games import GAMES
from whist.games.engine.protocol import view_in
from whist.service.processes.jobs import cards_json

FIRST_DEAL = 8_000_000_000
POLL_SECONDS = 0.25
"""As on the review page."""
FLOOD = 100
FREAK = """[Dealer "W"] [Contract "1NT"]
[Deal "N:AQT8642.KJ9753.. KJ9753..AQT8642. ..KJ9753.AQT8642 .AQT8642..KJ9753"]"""

Wait = tuple[float, float]
"""Seconds by the clock, and of the server's processor time, which a busy machine changes less."""


class Caller:
    def __init__(self, url: str) -> None:
        self.http = httpx.Client(base_url=url, timeout=60, trust_env=False)
        self.http.headers["authorization"] = f"Bearer {self.post('/api/players')['token']}"

    def get(self, path: str) -> Any:
        return self.http.get(path).raise_for_status().json()

    def post(self, path: str, **body: object) -> Any:
        return self.http.post(path, json=body).raise_for_status().json()

    def keep(self, hand: Hand) -> str:
        return str(self.post("/api/hands", **cards_json(hand))["id"])

    def play(self, game: str, number: int, pace: float) -> str:
        """Play as a beginner does. Returns the hand's id the moment that it is over."""
        view, variant = (
            self.post("/api/tables", mode="solo", game=game, deal=str(number)),
            GAMES[game],
        )
        table = f"/api/tables/{view['id']}"
        while view["phase"] == "playing":
            if view["moves"]:
                time.sleep(pace)
                seen = view_in(variant, {name: view[name] for name in ("seat", "timeline")})
                chosen = variant.player("easy").choose(seen)
                for move in (chosen.move, *chosen.then):
                    self.post(f"{table}/actions", id=uuid.uuid4().hex, type="move", move=move)
            time.sleep(0.03)
            view = self.get(table)
        return str(view["sheet"][0]["hand_id"])

    def wait_for_review(self, hand_id: str) -> float:
        start = time.perf_counter()
        self.get(f"/api/hands/{hand_id}")
        while not self.get(f"/api/hands/{hand_id}/review")["done"]:
            if time.perf_counter() > start + 600:
                raise TimeoutError("The review never came.")
            time.sleep(POLL_SECONDS)
        return time.perf_counter() - start


def freak() -> Hand:
    hand = read_pbn(FREAK).records[0].hand
    while hand.turn:
        hand = hand.play(hand.legal_cards[0])
    return hand


@contextmanager
def flooding(url: str, hands: list[Hand]) -> Iterator[None]:
    """One caller asks for all these reviews, and asks again twice a second for one not yet done."""
    caller, stop = Caller(url), Event()
    wanted = [f"/api/hands/{caller.keep(hand)}/review" for hand in hands]

    def ask_on() -> None:
        while wanted and not stop.wait(0.5):
            path = wanted.pop(0)
            if not caller.http.get(path).json().get("done"):
                wanted.append(path)
        if hands and not wanted:
            raise RuntimeError("The flood ran dry: ask for fewer hands.")

    for path in wanted:
        caller.http.get(path)
    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(ask_on)
        try:
            yield
        finally:
            stop.set()
        asking.result()


def waits(numbers: range, get_hand: Callable[[Caller, int], str], flood: list[Hand]) -> list[float]:
    """On a new server, so that nothing about these hands is known."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/whist.db") as server,
        flooding(server.url, flood),
    ):
        person = Caller(server.url)
        return [person.wait_for_review(get_hand(person, number)) for number in numbers]


def on_an_idle_server(game: str, numbers: range, pace: float) -> dict[str, list[Wait]]:
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/whist.db"
        with serving(database) as server:
            person = Caller(server.url)
            at_once = [timed(server, person, person.play(game, it, pace)) for it in numbers]
            stored = [person.play(game, it + len(numbers), pace=0) for it in numbers]
        with serving(database) as server:
            person.http.base_url = httpx.URL(server.url)
            later = [timed(server, person, hand_id) for hand_id in stored]
    return {"Just played": at_once, "Stored earlier": later}


def timed(server: Running, person: Caller, hand_id: str) -> Wait:
    used = server.cpu_seconds()
    return person.wait_for_review(hand_id), server.cpu_seconds() - used


def every_game(games: list[str], numbers: range, pace: float) -> None:
    print(
        "| Game | Hand | Median | Longest | CPU, median | CPU, longest |\n|---|---|---|---|---|---|"
    )
    for game in games:
        for way, found in on_an_idle_server(game, numbers, pace).items():
            figures = (f"{of(it):.2f} s" for it in zip(*found, strict=True) for of in (median, max))
            print(f"| {GAMES[game].title} | {way} | {' | '.join(figures)} |", flush=True)


def under_floods(numbers: range, pace: float) -> None:
    ways: dict[str, Callable[[Caller, int], str]] = {
        "Just played": lambda person, number: person.play("whist", number, pace),
        "Imported": lambda person, number: person.keep(played(number)),
    }
    floods: dict[str, list[Hand]] = {
        "idle": [],
        "flood": [played(FIRST_DEAL - 1 - at) for at in range(FLOOD)],
        "flood of freaks": [freak()] * FLOOD,
    }
    print("| Hand | Server | Median | Longest | Times the idle total |\n|---|---|---|---|---|")
    for way, get_hand in ways.items():
        usual = 0.0
        for load, flood in floods.items():
            seconds = waits(numbers, get_hand, flood)
            usual = usual or sum(seconds)
            figures = f"{median(seconds):.2f} s | {max(seconds):.2f} s | {sum(seconds) / usual:.2f}"
            print(f"| {way} | {load} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}")
    parser.add_argument("--hands", type=int, default=6)
    parser.add_argument("--pace", type=float, default=1.5, help="seconds a move")
    parser.add_argument("--floods", action="store_true")
    asked = parser.parse_args()
    numbers = range(FIRST_DEAL, FIRST_DEAL + asked.hands)
    if asked.floods:
        under_floods(numbers, asked.pace)
    else:
        every_game(asked.games or [*GAMES], numbers, asked.pace)


if __name__ == "__main__":
    main()
