"""old_databases/ has a dump of a database made by each earlier schema's own code, and the views
that its server gave for one player."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine

from tests.support.client import Client, ok
from tests.support.server import Server
from whist.store import schema
from whist.store.migrations import migrate

OLD = Path(__file__).parent / "old_databases"


@pytest.mark.parametrize("dump", sorted(OLD.glob("*.sql")), ids=lambda path: path.stem)
def test_an_older_database_opens_whole(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with Server(f"sqlite:///{tmp_path / 'old.db'}") as server:
        player = Client(server.url, token=then["token"])
        history = {line["id"]: line for line in ok(player.get("/api/me/history"))["hands"]}
        for view in then["views"]:
            now = player.view(view["id"])
            assert {field: now[field] for field in view} == view
            for line in view["sheet"]:
                assert ok(player.get(f"/api/hands/{line['hand_id']}"))["tricks"] == line["tricks"]
                assert history[line["hand_id"]]["trump"] == line["trump"]
            if view["mode"] == "solo":
                assert len(player.finish_hand(view["id"])["plays"]) == 52
        for code, table in then.get("codes", {}).items():
            assert ok(player.get(f"/api/codes/{code}")) == {"id": table}


def test_the_migrations_make_the_schema():
    with create_engine("sqlite://").begin() as connection:
        migrate(connection, "It")
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
