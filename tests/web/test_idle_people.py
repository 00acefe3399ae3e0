"""Someone walks off with the page open."""

from contextlib import ExitStack

import pytest

from tests.support.client import Client, eventually, ok, seat_four, view_from
from tests.support.server import Server
from whist import Seat


@pytest.fixture(scope="module", params=["one server", "two servers"])
def urls(request, tmp_path_factory):
    """Where people's sockets go, and where their actions go."""
    if request.param == "one server":
        databases = [f"sqlite:///{tmp_path_factory.mktemp('idle') / 'whist.db'}"]
    else:
        databases = [request.getfixturevalue("postgres").new_database()] * 2
    with ExitStack() as stack:
        servers = [stack.push(Server(url, "--idle-seconds", "1").launch()) for url in databases]
        ready = [server.wait_until_ready().url for server in servers]
        yield ready[0], ready[-1]


def accepted(person, table, kind, **fields):
    """A notice between servers may take a moment longer than the view that made the offer."""
    eventually(lambda: person.attempt(table, kind, **fields).status_code == 200)


def test_an_idle_player_is_stood_in_for_and_has_the_seat_back_with_a_tap(urls):
    table, people = seat_four(urls[0])
    seat = people["N"].view(table)["turn"]
    owner, other = people[seat], people[Seat(seat).left]
    with owner.socket(table) as unattended, other.socket(table) as watching:
        offered = view_from(watching, lambda view: view["idle"])
        assert seat in offered["offers"]["stand_in"]
        assert offered["idle"] == [view_from(unattended, lambda view: view["idle"])["me"]]

        assert owner.at(urls[1]).act(table, "here")["version"] == offered["version"]
        view_from(watching, lambda view: not view["idle"])
        view_from(watching, lambda view: view["idle"])

        accepted(other.at(urls[1]), table, "stand_in", seat=seat)
        assert view_from(watching, lambda view: view["legal"])["news"][-1]["kind"] == "stand_in"
        with owner.socket(table) as reconnected:
            assert view_from(reconnected)["news"][-1]["kind"] == "stand_in"
        back = owner.at(urls[1]).act(table, "here")
        assert (back["news"][-1]["kind"], len(back["hand"])) == ("back", 12)


def test_an_idle_host_is_replaced_through_any_server(urls):
    host, guest = Client(urls[0], "Host"), Client(urls[0], "Guest")
    table = host.create("friends")
    guest.act(table, "sit", seat="N")
    with host.socket(table) as unattended, guest.socket(table) as waiting:
        view_from(unattended)
        view_from(waiting, lambda view: view["idle"] and view["offers"]["take_over"])
        accepted(guest.at(urls[1]), table, "take_over")
        assert guest.act(table, "start")["phase"] == "playing"


def test_an_action_that_changes_nothing_stores_nothing(player):
    table = player.create("friends")
    version = player.act(table, "sit", seat="N")["version"]
    again = [("join", {}), ("join", {"name": "Player"}), ("sit", {"seat": "N"}), ("take_over", {})]
    assert {player.act(table, kind, **fields)["version"] for kind, fields in again} == {version}


def test_why_gives_away_nothing_that_the_page_has_yet_to_show(player):
    table = player.create(deal="7")
    for _ in range(6):
        player.act(table, "play", card=player.await_turn(table)["legal"][0])
    shown = len(player.await_turn(table)["plays"])
    path = f"/api/tables/{table}/why"
    during = ok(player.get(path))["reasons"]
    player.finish_hand(table)
    assert ok(player.get(f"{path}?shown={shown}"))["reasons"] == during
    assert ok(player.get(path))["reasons"][: len(during)] != during
    assert ok(player.get(f"{path}?shown=53")) == ok(player.get(path))
