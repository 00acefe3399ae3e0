import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.client import Client
from tests.support.console import press_ctrl_c
from tests.support.forks import run_forked
from tests.support.launching import Computer, said_by
from tests.support.server import Server


def assert_one_line(done, cause):
    assert done.returncode != 0 and len(done.stderr.splitlines()) == 1, done.stderr
    assert cause in done.stderr


def serve(database):
    return run_forked("serve", "--port", 0, "--database", database)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


@pytest.fixture
def used_database(shared_server, tmp_path):
    Client(shared_server.url).create()
    assert (
        run_forked("backup", tmp_path / "copy.db", "--database", shared_server.database).returncode
        == 0
    )
    return tmp_path / "copy.db"


def test_plain_whist_serves_from_the_data_folder_opens_the_browser_and_stops_cleanly(tmp_path):
    with Computer(tmp_path, [sys.executable, "-m", "whist"]) as computer:
        whist = computer.start()
        assert computer.opened()[0].startswith(computer.url)
        assert Client(computer.url).create()
        press_ctrl_c(whist)
        assert whist.wait(30) == 0
    assert "--host 0.0.0.0" in said_by(whist)
    assert said_by(whist).endswith("Your games are kept.\n")
    assert computer.database.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="There, to terminate is to kill.")
def test_a_server_that_is_told_to_stop_closes_its_workers_and_its_database(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'whist.db'}", python=sys.executable) as server:
        player = Client(server.url)
        table = player.create(deal="7", level="hard")
        player.await_turn(table)
        with player.present(table):
            server.process.terminate()
            assert server.process.wait(30) == 0
        assert server.output.endswith("Your games are kept.\n")
    assert [file.name for file in tmp_path.iterdir()] == ["whist.db"]


def test_a_busy_port(shared_server):
    assert_one_line(run_forked("serve", "--port", shared_server.port), "already in use")


def test_a_folder_that_cannot_be_written_and_a_bad_url(tmp_path):
    (tmp_path / "file").touch()
    assert_one_line(serve(f"sqlite:///{tmp_path}/file/whist.db"), "Cannot write")
    assert_one_line(serve(f"sqlite:///{tmp_path}/{'long' * 80}.db"), "Cannot write")
    assert_one_line(serve(f"sqlite:///{tmp_path}"), "is a folder")
    assert_one_line(serve("mysql://user:secret@127.0.0.1/whist"), "sqlite:///FILE or postgresql://")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("A shopping list\n" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
        (
            lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '99'"),
            "newer version",
        ),
        (lambda path: run_sql(path, "DROP TABLE alembic_version"), "another program"),
        (lambda path: run_sql(path, "DROP TABLE actions"), "damaged"),
    ],
    ids=["text", "cut short", "a byte short", "newer", "foreign", "table missing"],
)
def test_a_database_that_cannot_be_used_is_not_harmed(used_database, spoil, cause):
    spoil(used_database)
    before = used_database.read_bytes()
    assert_one_line(serve(f"sqlite:///{used_database}"), cause)
    assert used_database.read_bytes() == before


def test_a_backup_of_a_live_database_can_be_played_on(player, shared_server, tmp_path):
    table = player.create()
    # Both signs mean something in a URL. Windows allows only one of them in a name.
    name = "my backup#.db" if sys.platform == "win32" else "my backup?.db"
    view, copy = player.await_turn(table), tmp_path / name
    player.act(player.create("friends"), "keep", name="Thursdays", leisure=True)
    me = player.get("/api/me").json()
    backup = ["backup", copy, "--database", shared_server.database]
    assert run_forked(*backup).returncode == 0
    assert list(tmp_path.iterdir()) == [copy]
    assert_one_line(run_forked(*backup), "already exists")
    assert_one_line(run_forked("backup", tmp_path / "no/such.db", *backup[2:]), "Cannot write")
    assert_one_line(run_forked("backup", "x", "--database", "postgresql:///x"), "pg_dump")
    with Server(f"sqlite:///{copy}") as restored:
        assert player.at(restored.url).get("/api/me").json() == me
        assert player.at(restored.url).view(table) == view
