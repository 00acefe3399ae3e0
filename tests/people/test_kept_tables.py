"""A kept table, over the months and as people come and go."""

import json

from sqlalchemy import select, update

from tests.store.old import in_transaction
from tests.support.client import Client, eventually, ok, refusal
from tests.support.server import Server
from whist.store import schema

NAME = "<i>Ann’s Thursdays"


def tables_of(person):
    return ok(person.get("/api/me"))["tables"]


def let_a_year_pass(database):
    in_transaction(database, lambda it: it.execute(update(schema.tables).values(updated=1)))


def test_it_outlasts_time_restarts_and_the_person_who_named_it(database):
    with Server(database) as server:
        ann, bob = Client(server.url, "Ann"), Client(server.url, "Bob")
        table = ann.create("friends", game="knockout", players=2, rules={"dogs_life": False})
        seats = {"1": ann, "2": bob}
        for seat, person in seats.items():
            person.act(table, "sit", seat=seat)
        assert refusal(ann.attempt(table, "keep", name="x" * 41)) == (422, "invalid_request")
        ann.act(table, "keep", name=NAME, leisure=True)
        code = ok(ann.get(f"/api/tables/{table}/invitation"))["code"]
        view = ann.act(table, "start")

        let_a_year_pass(database)
        assert tables_of(seats[view["turn"]])[0]["remind"]
        borrowing = bob.post("/api/move", key=ann.private_key(), merge=False)
        assert refusal(borrowing) == (409, "hand_in_play")

        asker = seats[view["turn"]]
        asker.act(table, "move", move=asker.view(table)["moves"][0])
        asker.act(table, "take_back", ask=True)
        server.kill()
        server.start()
        view = (bob if asker is ann else ann).act(table, "answer", agree=True)
        assert (view["appeal"]["outcome"], view["moves_made"]) == ("agreed", 0)

        while view["phase"] != "game_over":
            if view["phase"] == "hand_over":
                *_, view = (person.act(table, "next_hand") for person in seats.values())
            mover = seats[view["turn"]]
            view = mover.act(table, "move", move=mover.view(table)["moves"][0])
        let_a_year_pass(database)
        (listed,) = tables_of(bob)
        assert (listed["name"], listed["finished"], listed["leisure"]) == (NAME, True, True)
        assert ok(bob.get(f"/api/codes/{code}"))["id"] == table
        assert [it["named"] for it in ok(ann.get("/api/me/export"))["tables"]] == [[NAME]]

        ann.delete()
        assert tables_of(bob)[0]["name"] == "Our table"
        assert [(it["name"], it["games"]) for it in bob.view(table)["people"]] == [("Bob", 1)]
        for stored in (schema.actions, schema.snapshots, schema.tables):
            rows = in_transaction(database, lambda it, of=stored: it.execute(select(of)).all())
            assert "Ann" not in json.dumps(list(map(list, rows)))


def test_its_name_a_turn_and_a_question_follow_a_player_who_is_merged(club, ann, ben):
    table = ann.create("friends", game="german")
    ann.act(table, "sit", seat="1")
    ben.act(table, "sit", seat="2")
    asker, asked = (ann, ben) if ann.act(table, "start")["moves"] else (ben, ann)
    asked.act(table, "keep", name=NAME, leisure=True)
    asker.act(table, "move", move=asker.view(table)["moves"][0])
    asker.act(table, "take_back", ask=True)

    merged = asked.follow_link_of(Client(club.url))
    assert [(it["name"], it["your_turn"]) for it in tables_of(merged)] == [(NAME, True)]
    assert merged.act(table, "answer", agree=True)["moves_made"] == 0
    assert [it["named"] for it in ok(merged.get("/api/me/export"))["tables"]] == [[NAME]]
    merged.delete()
    assert tables_of(asker)[0]["name"] == "Our table"


def test_a_question_and_a_turn_reach_someone_at_another_server(postgres):
    database = postgres.new_database()
    with Server(database) as one, Server(database) as other:
        people = {"1": Client(one.url, "Ann"), "2": Client(other.url, "Bob")}
        table = people["1"].create("friends", game="german")
        for seat, person in people.items():
            person.act(table, "sit", seat=seat)
        people["2"].act(table, "keep", name=NAME, leisure=True)
        leader = people.pop(people["1"].act(table, "start")["turn"])
        (follower,) = people.values()
        leader.act(table, "move", move=leader.view(table)["moves"][0])
        assert [tables_of(it)[0]["your_turn"] for it in (leader, follower)] == [False, True]
        appeal = leader.act(table, "take_back", ask=True)["appeal"]
        follower.act(table, "answer", agree=True, appeal=appeal["id"])
        assert [tables_of(it)[0]["your_turn"] for it in (leader, follower)] == [True, False]
        assert eventually(lambda: len(leader.view(table)["hand"]) == 13)
