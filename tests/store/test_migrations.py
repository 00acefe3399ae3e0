import json
from contextlib import closing, suppress
from datetime import date

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, select

from tests.store.old import dump, in_transaction, restore, told
from tests.support.client import Client, eventually, ok
from tests.support.server import Server
from whist.games import side_of
from whist.store import hands, schema
from whist.store.migrations import migrate

EVENTS_OF_SCHEMA_3 = {
    *("Opened", "Configured", "GameBegun", "Dealt", "Played", "TakenBack", "Hinted", "PlayingOut"),
    *("BackToLobby", "Joined", "Renamed", "Left", "HostChanged", "Seated", "CutMade", "Readied"),
    *("StandInChanged", "Said", "PlayerChanged", "Forgotten"),
}
# "Played" has become "Moved", and is only read.
EVENTS_OF_SCHEMA_6 = EVENTS_OF_SCHEMA_3 - {"Played"} | {
    *("Moved", "GameChosen", "EnginesChosen", "EngineFailed", "SeatKept", "Unsealed")
}
GAMES_OF_SCHEMA_6 = {"whist", "german", "knockout", "contract", "bid"}
DRIVE_EVENTS_OF_SCHEMA_6 = {
    *("Opened", "Configured", "DealsDrawn", "Entered", "Renamed", "PlayerSet", "Unclaimed"),
    *("PlayersMerged", "StatusSet", "StruckOff", "PartnerChosen", "StewardSet", "OrganiserSet"),
    *("HandBegun", "Scored", "Disputed", "Unsealed", "Readied", "AbsenceSet", "Paused", "Ended"),
}


def released_part(now, then):
    """A reply without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {field: released_part(now[field], then[field]) for field in then}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return [released_part(*pair) for pair in zip(now, then, strict=True)]
    return now


def as_mended(path, then):
    """A season takes its first drive's name, not its last's, and only officials learn its id."""
    if path.startswith("/api/seasons/"):
        return {**then, "name": then["drives"][0]["name"]}
    if path.startswith("/api/drives/") and "season" in then and not then["desk"]:
        return {**then, "season": None}
    if path.startswith("/api/puzzles/"):
        # How many are due goes by the clock, and how many a group has by what is shipped.
        group = {field: value for field, value in then["group"].items() if field != "total"}
        return {field: value for field, value in then.items() if field != "due"} | {"group": group}
    return then


def check_reply(person, path, then):
    def now():
        return released_part(ok(person.get(path)), then)

    # A drive reads its tables' progress a moment after it is first asked for.
    with suppress(AssertionError):
        eventually(lambda: now() == then, seconds=5)
    assert now() == then, path


def is_solo_in_play(reply):
    return isinstance(reply, dict) and reply.get("mode") == "solo" and bool(reply.get("moves"))


def rows_of(connection, tables):
    return {table.name: set(connection.execute(select(table))) for table in tables}


def tables_of(connection):
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def check_tables(player, then):
    history = {line["id"]: line for line in ok(player.get("/api/me/history"))["hands"]}
    for view in then["views"]:
        assert released_part(player.view(view["id"]), view) == view
        for line in view["sheet"]:
            assert ok(player.get(f"/api/hands/{line['hand_id']}"))["tricks"] == line["tricks"]
            assert history[line["hand_id"]]["trump"] == line["trump"]
        if view["mode"] == "solo":
            assert len(player.finish_hand(view["id"])["plays"]) == 52
    for code, table in then.get("codes", {}).items():
        assert ok(player.get(f"/api/codes/{code}")) == {"id": table}


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_database_opens_whole(version, tmp_path):
    url = f"sqlite:///{tmp_path / 'old.db'}"
    restore(version, url)
    with Server(url) as server:
        check_tables(Client(server.url, token=told(version)["token"]), told(version))


def test_a_database_of_schema_3_opens_whole(database):
    restore(3, database)
    then = told(3)
    with Server(database, today=date.fromisoformat(then["daily"]["day"])) as server:
        player = Client(server.url, token=then["token"])
        for path, reply in then["replies"].items():
            assert released_part(ok(player.get(path)), reply) == reply
        review = ok(player.get(then["review"]["path"]))
        assert review["double_dummy"] == then["review"]["double_dummy"]
        daily = ok(player.get(f"/api/daily/{then['daily']['day']}"))
        assert daily["table"] == then["daily"]["table"]
        assert daily["deals"][0]["tricks"] == then["daily"]["tricks"]
        friend = Client(server.url, token=then["friend"])
        assert ok(friend.get("/api/me/export"))["tables"]
        check_tables(player, then)
        check_keeping((player, view) for view in then["views"])


def check_keeping(seen):
    """An old table with friends can be kept, with the tally that it had."""
    old = [(person, reply["id"]) for person, reply in seen if may_be_kept(reply)]
    assert old
    for person, table in old:
        tally = [(it["games"], it["won"]) for it in person.view(table)["people"]]
        kept = person.act(table, "keep", name="Ours", leisure=True)
        assert [(it["games"], it["won"]) for it in kept["people"]] == tally
        assert {it["id"]: it for it in ok(person.get("/api/me"))["tables"]}[table]["name"] == "Ours"


def may_be_kept(reply):
    is_view = isinstance(reply, dict) and reply.get("mode") == "friends"
    return is_view and reply.get("kind") != "drive" and reply.get("seat")


def check_turns(people):
    """The lists are read first, before anything has opened a table."""
    listed = [(person, it) for person in people for it in ok(person.get("/api/me"))["tables"]]
    assert {it["your_turn"] for _, it in listed} == {True, False}
    for person, it in listed:
        view = person.view(it["id"])
        own = {each["me"] for each in (view, *view["companions"])}
        assert it["your_turn"] == bool(own.intersection(view["waiting_for"])), it


def test_a_database_of_schema_6_opens_whole(database):
    restore(6, database)
    then = told(6)
    with Server(database, today=date.fromisoformat(then["day"])) as server:
        tables = []
        check_turns(Client(server.url, token=token) for token in then["replies"])
        for token, replies in then["replies"].items():
            person = Client(server.url, token=token)
            for path, reply in replies.items():
                check_reply(person, path, as_mended(path, reply))
            tables += [(person, it["id"]) for it in replies.values() if is_solo_in_play(it)]
            assert ok(person.get("/api/me/export"))
        reviewer = Client(server.url, token=then["token"])
        review = ok(reviewer.get(f"/api/hands/{then['practised']}/review"))
        assert review["double_dummy"] == then["review"]["double_dummy"]

        assert {person.view(table)["game"] for person, table in tables} == GAMES_OF_SCHEMA_6
        for person, table in tables:
            before = person.view(table)
            after = person.act(table, "move", move=before["moves"][0])
            assert after["moves_made"] > before["moves_made"]
        check_keeping(
            (Client(server.url, token=token), reply)
            for token, replies in then["replies"].items()
            for reply in replies.values()
        )


@pytest.mark.parametrize(
    ("version", "count", "kinds_by_log"),
    [
        (3, 13, {"actions": EVENTS_OF_SCHEMA_3}),
        (6, 20, {"actions": EVENTS_OF_SCHEMA_6, "drive_actions": DRIVE_EVENTS_OF_SCHEMA_6}),
    ],
)
def test_a_released_dump_holds_every_kind_of_event_and_every_table(version, count, kinds_by_log):
    with create_engine("sqlite://").begin() as connection:
        migrate(connection, "It", str(version))
        tables = [table.name for table in tables_of(connection)]
    with closing(dump(version)) as database:
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [(str(version),)]
        assert len(tables) == count
        for table in tables:
            assert database.execute(f"SELECT * FROM {table}").fetchone(), table
        for log, kinds in kinds_by_log.items():
            rows = database.execute(f"SELECT events FROM {log}")
            assert {kind for (events,) in rows for kind, _ in json.loads(events)} == kinds


@pytest.mark.parametrize("version", [3, 6])
def test_migrating_changes_no_stored_value_and_gives_the_schema(version, database):
    restore(version, database)

    def upgrade(connection):
        # A snapshot only saves a replay, and a migration may drop it.
        tables = [table for table in tables_of(connection) if table.name != "snapshots"]
        before = rows_of(connection, tables)
        migrate(connection, "It")
        assert rows_of(connection, tables) == before
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert told(version)["practised"] in set(
            connection.scalars(select(schema.practices.c.hand_id))
        )

    in_transaction(database, upgrade)


def test_hands_stored_with_only_their_tricks_get_their_points(database):
    restore(6, database)

    def upgrade(connection):
        migrate(connection, "It")
        rows = connection.execute(select(schema.sittings)).all()
        return rows, hands.find_all(connection, [row.hand_id for row in rows])

    rows, stored = in_transaction(database, upgrade)
    assert {row.game for row in rows if row.points is not None} == {"contract", "bid"}
    for row in rows:
        assert row.points == stored[row.hand_id].record.hand.points(side_of(row.seat))


def test_a_table_left_behind_by_a_deleted_player_does_not_stop_the_migration(database):
    table = told(3)["views"][0]["id"]
    restore(3, database, f"INSERT INTO members VALUES ('deleted', '{table}', 1)")

    def upgrade(connection):
        migrate(connection, "It")
        return set(connection.scalars(select(schema.players.c.id)))

    assert "deleted" in in_transaction(database, upgrade)
