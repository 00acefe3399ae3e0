"""Servers killed, databases away and disks full: no acknowledged card is ever lost."""

import random
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from tests.support.client import (
    Client,
    eventually,
    ok,
    persist,
    play_cards,
    refusal,
    seat_four,
    view_from,
)
from tests.support.server import Server
from whist import Deal, Hand, Seat, bots


def play_through_faults(servers, table, people, seed, stop):
    """Two people and two computers. Returns each hand's last view, and every acknowledged view."""
    chance, acknowledged, finished = random.Random(seed), [], []

    def look(person):
        return persist(servers, chance, person, lambda it: it.view(table))

    def act(person, kind, **fields):
        id = str(len(acknowledged))
        acknowledged.append(
            persist(servers, chance, person, lambda it: it.act(table, kind, id=id, **fields))
        )

    while True:
        view = look(people["N"])
        if view["turn"] in people:
            act(
                people[view["turn"]],
                "play",
                card=chance.choice(look(people[view["turn"]])["legal"]),
            )
        elif view["turn"] is None:
            finished.append(view)
            if stop.is_set():
                return finished, acknowledged
            for person in people.values():
                act(person, "next_hand")


def test_killing_servers_in_mid_hand_loses_no_acknowledged_card(database):
    chance, stop = random.Random(3), threading.Event()
    with ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        servers = [
            stack.enter_context(Server(database)) for _ in range(1 + ("postgres" in database))
        ]
        games = []
        for seed in range(4):
            people = {seat: Client(servers[0].url) for seat in "NE"}
            table = people["N"].create("friends")
            for seat, person in people.items():
                person.act(table, "sit", seat=seat)
            people["N"].act(table, "start")
            games.append(pool.submit(play_through_faults, servers, table, people, seed, stop))
        try:
            for _ in range(4):
                time.sleep(chance.uniform(0.1, 0.4))
                victim = chance.choice(servers)
                victim.kill()
                victim.start()
        finally:
            stop.set()
        for game in games:
            finished, acknowledged = game.result()
            ends = {view["hand_number"]: view for view in finished}
            assert list(ends) == list(range(1, len(finished) + 1))
            for view in acknowledged:
                assert ends[view["hand_number"]]["plays"][: len(view["plays"])] == view["plays"]
            for view in finished:
                replayed = Hand.start(Deal.from_number(view["deal_number"]), view["plays"])
                assert replayed.tricks_won.as_dict() == view["tricks"]
            # Opening, two seats and the start; then 52 cards a hand, and two calls for each next.
            assert finished[-1]["version"] == 4 + 54 * len(finished) - 2


def test_after_a_kill_the_position_is_the_same_and_a_resent_card_is_known(server):
    player = Client(server.url)
    table = player.create(deal="7")
    player.await_turn(table)
    player.act(table, "play", id="first", card="S6")
    before = player.await_turn(table)
    server.kill()
    server.start()
    assert player.act(table, "play", id="first", card="S6") == before


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
def test_a_full_disk_is_a_clear_error_and_play_resumes(server):
    table, people = seat_four(server.url)
    view = people[play_cards(table, people, 3)["turn"]].view(table)
    person, limit = people[view["seat"]], psutil.RLIMIT_FSIZE
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(limit)
    log_size = Path(server.database.removeprefix("sqlite:///") + "-wal").stat().st_size
    process.rlimit(limit, (log_size, usual[1]))
    response = person.attempt(table, "play", id="card", card=view["legal"][0])
    assert refusal(response) == (503, "storage_unavailable") and "disk is full" in response.text
    assert person.view(table) == view
    process.rlimit(limit, usual)
    assert len(person.act(table, "play", id="card", card=view["legal"][0])["plays"]) == 4


def test_a_client_that_stops_reading_slows_nobody_and_skips_to_the_latest_view(server):
    table, people = seat_four(server.url)
    plug = socket.socket()
    plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    plug.connect(("127.0.0.1", server.port))
    with people["N"].socket(table, sock=plug, max_queue=1) as stalled:
        # With the chat full, each view is 36 kB, which soon fills every buffer on the way.
        for _ in range(300):
            last = people["E"].act(table, "chat", text="🂡" * 300)["version"]
        received = []
        view_from(stalled, lambda view: received.append(view["version"]) or view["version"] == last)
    assert received == sorted(received) and len(received) < 250


def test_the_game_goes_on_when_a_worker_dies_and_workers_die_with_the_server(server):
    player = Client(server.url)
    table = player.create(deal="7", level="hard")
    eventually(server.workers)[0].kill()
    first = bots.quick_player("hard").choose(Hand.start(Deal.from_number(7)).view(Seat.NORTH))
    assert player.await_turn(table)["plays"][0] == first.card
    assert ok(player.post(f"/api/tables/{table}/hint"))["tip"]
    assert len(player.finish_hand(table)["plays"]) == 52
    worker = server.workers()[0]
    server.kill()
    eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
