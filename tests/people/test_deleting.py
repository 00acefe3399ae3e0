"""Deleting takes all of one person's, and nothing of another's."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import func, insert, select

from tests.store.old import in_transaction, restore, told
from tests.support.client import Client, ok, refusal
from tests.support.server import Server
from whist import Deal
from whist.store import schema
from whist.store.players import by_token


def rows(database):
    """How many each table holds, of those that hold any."""

    def count(connection):
        return {
            table.name: connection.scalar(select(func.count()).select_from(table))
            for table in schema.metadata.sorted_tables
        }

    counted = in_transaction(database, count)
    return {name: number for name, number in counted.items() if number and name != "installation"}


def test_only_the_challengers_name_and_column_go(ann, ben):
    hand = ann.play_a_hand()
    challenge = ok(ann.post("/api/challenges", hands=[hand]))["id"]
    table = ben.finish_hand(ben.take_up(challenge))
    before = ok(ben.get(f"/api/challenges/{challenge}"))
    ann.delete()

    after = ben.get(f"/api/challenges/{challenge}")
    assert "Ann" not in ok(after)["challenger"] and refusal(ben.get(f"/api/hands/{hand}"))[0] == 404
    assert (ok(after)["results"], ok(after)["deals"]) == (before["results"][1:], before["deals"])
    assert [listed["id"] for listed in ok(ben.get("/api/me/challenges"))] == [challenge]
    late = Client(ben.url, "Late")
    assert late.finish_hand(late.take_up(challenge))["all_hands"] == table["all_hands"]
    assert len(ok(ben.get(f"/api/challenges/{challenge}"))["results"]) == 2


def test_a_host_who_deletes_their_data_hands_over_to_someone_who_is_there(ann, ben):
    table, cat = ann.create("friends"), Client(ann.url, "Cat")
    for seat, player in zip("SNE", (ann, ben, cat), strict=True):
        player.act(table, "sit", seat=seat)
    with cat.present(table):
        ann.delete()
    assert [person["name"] for person in cat.view(table)["people"] if person["host"]] == ["Cat"]


@pytest.mark.parametrize("change", ["delete", "merge"])
def test_anothers_old_tables_do_not_rise_above_a_game_in_progress(club, ann, ben, change):
    old, current = ann.create("friends"), ann.create()
    ben.act(old, "sit", seat="N")

    def age(connection):
        tables = schema.tables
        # A lobby in which a friend sat down today would be first by right, as Ann's turn.
        for table, seconds in ((old, 2 * 24 * 3600), (current, 60)):
            aged = tables.update().where(tables.c.id == table)
            connection.execute(aged.values(updated=tables.c.updated - seconds))

    in_transaction(club.database, age)
    if change == "delete":
        ben.delete()
    else:
        ben.follow_link_of(Client(club.url))
    assert [table["id"] for table in ok(ann.get("/api/me"))["tables"]] == [current, old]


def test_a_hand_that_another_replays_stays_nameless_until_they_go_too(ann, ben):
    hand = ann.play_a_hand()
    plays = ok(ann.get(f"/api/hands/{hand}"))["plays"]
    for player in (ann, ben):
        ok(player.post("/api/practice", hand=hand, cards_played=40))
    ann.delete()
    kept = ok(ben.get(f"/api/hands/{hand}"))
    assert (kept["plays"], kept["players"]) == (plays, [])
    ben.delete()
    assert refusal(Client(ben.url).get(f"/api/hands/{hand}"))[0] == 404


def test_an_older_database_loses_nobody_elses_results_and_ends_empty(database):
    restore(3, database)
    then = told(3)
    with Server(database) as server:
        first, friend = (Client(server.url, token=then[who]) for who in ("token", "friend"))

        def try_a_puzzle(connection):
            row = {"try_id": "1", "puzzle_id": "a", "tried": 0, "correct": True}
            who = by_token(connection, first.token).id
            connection.execute(insert(schema.puzzle_tries), {"player_id": who, **row})

        in_transaction(database, try_a_puzzle)
        first.delete()
        comparison = ok(friend.get(f"/api/challenges/{then['challenge']}"))
        assert [(row["name"], row["you"]) for row in comparison["results"]] == [("明", True)]
        assert ok(friend.get(f"/api/hands/{then['practised']}"))["players"] == []
        friend.delete()
        left = rows(database)
    # A third player was at the friends' table, which is theirs now.
    assert (left["players"], left["tables"], left["members"]) == (1, 1, 1)
    assert left.keys() <= {
        *("players", "tokens", "tables", "members", "actions", "snapshots", "codes", "hands")
    }


def test_no_file_keeps_a_name_or_a_word(server):
    stayer, leaver = Client(server.url, "Stayer"), Client(server.url, "Secret Name")
    table = stayer.create("friends")
    leaver.act(table, "chat", text="Secret words")
    leaver.play_a_hand()
    path = Path(server.database.removeprefix("sqlite:///"))

    def stored():
        return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))

    assert b"Secret words" in stored()
    leaver.delete()
    assert b"Secret" not in stored() and b"Stayer" in stored()


def test_whatever_races_a_deletion_is_refused_or_deleted_with_the_rest(database):
    deal = Deal.from_number(1)
    cards = {"dealer": deal.dealer, "trump": deal.trump, "hands": deal.as_dict()}
    with Server(database) as server, ThreadPoolExecutor(8) as pool:
        host = Client(server.url, "Host")
        shared = host.create("friends")

        def race(leaver):
            own = leaver.create("friends")
            requests = [
                lambda: leaver.request("DELETE", "/api/me"),
                lambda: leaver.get(f"/api/tables/{own}/invitation"),
                lambda: leaver.post("/api/tables", mode="friends"),
                lambda: leaver.attempt(shared, "chat", text="Secret words"),
                lambda: leaver.post("/api/hands", **cards),
                lambda: leaver.post("/api/me/move-link"),
                lambda: leaver.get("/api/me/export"),
            ]

            def until_unknown(request):
                for _ in range(1000):
                    if (response := request()).status_code != 200:
                        break
                return refusal(response)[0]

            return set(pool.map(until_unknown, requests))

        for _ in range(4):
            assert race(Client(server.url, "Secret Name")) <= {401, 404, 409}
        view = host.act(shared, "chat", text="Still here")
        assert [person["name"] for person in view["people"]] == ["Host"]
        assert [message["text"] for message in view["chat"]] == ["Still here"]
        log = in_transaction(database, lambda it: it.scalars(select(schema.actions.c.events)).all())
        assert "Secret" not in "".join(log)
        host.delete()
        assert rows(database) == {}
