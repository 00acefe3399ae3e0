"""Whom each table on a home page is waiting for."""

import time

import pytest
from sqlalchemy import update

from tests.store.old import in_transaction
from tests.support.client import Client, eventually, ok
from tests.support.server import Server
from whist.games import GAMES
from whist.service.play import computer
from whist.store import schema


def listed(person, table):
    return next(it for it in ok(person.get("/api/me"))["tables"] if it["id"] == table)


def couple(url, **terms):
    ann, bob = Client(url, "Ann"), Client(url, "Bob")
    table = ann.create("friends", level="easy", **terms)
    for person, seat in zip((ann, bob), ann.view(table)["seats"], strict=False):
        assert not listed(ann, table)["your_turn"]
        person.act(table, "sit", seat=seat)
    assert [listed(it, table)["your_turn"] for it in (ann, bob)] == [True, False]
    ann.act(table, "start")
    return table, ann, bob


def on_turn(table, *people):
    return eventually(lambda: [it for it in people if listed(it, table)["your_turn"]])


@pytest.mark.parametrize("game", GAMES)
def test_the_list_says_whose_move_it_is(shared_server, game):
    table, ann, bob = couple(shared_server.url, game=game)
    for _ in range(8):
        (mover,) = on_turn(table, ann, bob)
        view = mover.view(table)
        assert view["waiting_for"] == [view["me"]] and view["moves"]
        row = listed(bob, table)
        assert (row["waiting_for"], row["others"]) == (["Ann" if mover is ann else "Bob"], ["Ann"])
        mover.act(table, "move", move=view["moves"][-1])


def test_it_waits_for_a_companion_and_for_everyone_to_be_ready(shared_server):
    ann, bob = Client(shared_server.url, "Ann"), Client(shared_server.url, "Bob")
    table = ann.create("friends", game="contract", players=3, rules={"cards": 1})
    ann.act(table, "sit", seat="1")
    bob.act(table, "sit", seat="2")
    bob.act(table, "add_companion", name="Cat")
    view = ann.act(table, "start")
    while view["turn"]:
        (device,) = on_turn(table, ann, bob)
        view = device.view(table)
        (mover,) = (it for it in (view, *view["companions"]) if it["moves"])
        view = device.act(table, "move", move=mover["moves"][0], **{"as": mover["me"]})
    if view["phase"] == "game_over":
        assert not any(listed(it, table)["your_turn"] for it in (ann, bob))
    ann.act(table, "next_hand")
    assert on_turn(table, ann, bob) == [bob]


def test_only_friends_who_may_be_waiting_remind_and_a_restart_changes_nothing(database):
    with Server(database) as server:
        table, ann, bob = couple(server.url, game="german")
        (mover,) = on_turn(table, ann, bob)
        solo = mover.create(level="easy")
        mover.await_turn(solo)
        server.kill()
        server.start()
        tables = ok(mover.get("/api/me/tables"))["tables"]
        assert [(it["id"], it["your_turn"], it["remind"]) for it in tables] == [
            (table, True, True),
            (solo, True, False),
        ]
        long_ago = update(schema.tables).values(updated=int(time.time()) - 8 * 24 * 3600)
        in_transaction(database, lambda connection: connection.execute(long_ago))
        assert listed(mover, table)["your_turn"] and not listed(mover, table)["remind"]


def stall_the_computer():
    computer.Computer.nudge = lambda *_: None


def test_the_list_wakes_a_computer_that_stands_between_two_friends(tmp_path):
    server = Server(f"sqlite:///{tmp_path / 'whist.db'}")
    server.prepare = stall_the_computer
    with server:
        table, ann, bob = couple(server.url)
        while movers := [it for it in (ann, bob) if it.view(table)["moves"]]:
            movers[0].act(table, "move", move=movers[0].view(table)["moves"][0])
        assert not any(listed(it, table)["your_turn"] for it in (ann, bob))
        server.kill()
        server.prepare = None
        server.start()
        assert on_turn(table, ann, bob)
