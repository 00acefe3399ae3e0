from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.client import Client, eventually, play_cards, refusal, seat_four, view_from
from tests.support.forks import run_forked
from tests.support.server import Server
from whist import Card, Seat, Suit, Trick


@pytest.fixture(scope="module")
def servers(postgres):
    """Four servers, which start together on an empty database."""
    database = postgres.new_database()
    with ExitStack() as stack:
        launched = [stack.push(Server(database).launch()) for _ in range(4)]
        yield [server.wait_until_ready() for server in launched]


def test_servers_that_start_together_migrate_once(servers, postgres):
    names = postgres.query(servers[0].database, "SELECT name FROM installation ORDER BY name")
    assert names.split() == ["daily_secret", "id", "let_in_at", "served_at"]


def test_four_people_on_four_servers_play_a_hand_and_see_each_other(servers):
    table, people = seat_four(*(server.url for server in servers))
    with ExitStack() as stack:
        sockets = [stack.enter_context(person.socket(table)) for person in people.values()]
        for socket in sockets:
            view_from(socket, lambda view: not any(person["away"] for person in view["people"]))
        played = play_cards(table, people)["plays"]
        for socket in sockets:
            assert view_from(socket, lambda view: view["all_hands"])["plays"] == played
        sockets[3].close()
        view_from(sockets[0], lambda view: view["people"][3]["away"])


def test_of_two_racing_on_different_servers_one_wins(servers):
    rivals = [Client(server.url) for server in servers]
    for _ in range(10):
        table = rivals[0].create("friends")
        assert all(rival.view(table) for rival in rivals)
        with ThreadPoolExecutor(4) as pool:
            racers = [pool.submit(rival.attempt, table, "sit", seat="N") for rival in rivals]
        lost = [refusal(racer.result()) for racer in racers if racer.result().status_code != 200]
        assert lost == [(409, "seat_taken")] * 3


def test_of_two_cards_sent_to_different_servers_one_wins_though_either_would_lead_next(
    servers, postgres
):
    table, people = seat_four(servers[0].url)
    while (
        len((view := play_cards(table, people, 1))["plays"]) % 4 != 3
        or len(winning(people, table)) < 2
    ):
        if view["turn"] is None:
            table, people = seat_four(servers[0].url)
    tabs = [people[view["turn"]].at(server.url) for server in servers[:2]]
    # Holding the writers up makes sure that both requests are under way at once.
    hold_up = postgres.holding_up_writes(servers[0].database, "actions")
    with ThreadPoolExecutor(2) as pool, hold_up as waiting:
        cards = winning(people, table)
        racers = [pool.submit(tab.attempt, table, "play", card=cards.pop()) for tab in tabs]
        eventually(lambda: waiting() == 2)
    lost = [refusal(racer.result()) for racer in racers if racer.result().status_code != 200]
    assert lost == [(409, "stale")] and len(tabs[0].view(table)["plays"]) == len(view["plays"]) + 1


def winning(people, table):
    """The cards with which the fourth hand would take the trick."""
    view = people[people["N"].view(table)["turn"]].view(table)
    trick = Trick(Seat.NORTH, Suit(view["trump"]), tuple(map(Card, view["plays"][-3:])))
    return [card for card in view["legal"] if trick.would_win(Card(card))]


def test_a_computers_turn_is_played_once_with_every_server_watching(servers):
    player = Client(servers[0].url)
    table = player.create()
    while (view := player.at(servers[len(player.view(table)["hand"]) % 4].url).await_turn(table))[
        "legal"
    ]:
        with ThreadPoolExecutor(4) as pool:
            card = {"id": view["legal"][0], "card": view["legal"][0]}
            racers = [pool.submit(player.at(it.url).act, table, "play", **card) for it in servers]
        assert all(card["card"] in racer.result()["plays"] for racer in racers)
    assert view["version"] == 1 + 52


def test_restarting_the_database_costs_only_a_wait(servers, postgres):
    table, people = seat_four(servers[0].url, servers[1].url)
    view = people[play_cards(table, people, 5)["turn"]].view(table)
    person, card = people[view["seat"]], view["legal"][0]
    with people["N"].socket(table) as north, people["E"].socket(table) as east:
        assert view_from(north) and view_from(east)
        postgres.crash()
        try:
            assert refusal(person.attempt(table, "play", id="x", card=card)) == (
                503,
                "storage_unavailable",
            )
            assert person.get("/healthz").status_code == 503
            started = run_forked("serve", "--port", 0, "--database", servers[0].database)
            assert started.returncode == 1 and "Cannot use the PostgreSQL" in started.stderr
        finally:
            postgres.start()
        eventually(lambda: person.attempt(table, "play", id="x", card=card).status_code == 200)
        for socket in (north, east):
            assert view_from(socket, lambda seen: len(seen["plays"]) == 6)["plays"][-1] == card
    assert len(play_cards(table, people)["plays"]) == 52
