"""Plain `whist`, which is what a double click runs."""

import socket
import sqlite3
import sys
from contextlib import ExitStack, closing
from functools import partial

import pytest

from tests.store.old import restore, told
from tests.support.client import HTTP, Client, ok, refusal
from tests.support.forks import Fork, run_forked
from tests.support.owner import Launched, Owner, note_what_opens, opened
from tests.support.server import Server
from whist.cli import launch
from whist.store.errors import Damaged
from whist.store.files import Running
from whist.store.sqlite import SqliteDatabase


def trade(address):
    url, ticket = address.split("/#owner=")
    return url, ok(HTTP.post(f"{url}/api/owner/key", json={"ticket": ticket}))["key"]


def arguments(folder):
    return "serve", "--open", "--port", 0, "--database", f"sqlite:///{folder / 'whist.db'}"


def test_a_second_launch_opens_the_running_game_unless_it_asks_for_another(tmp_path):
    def launch_again(*flags):
        return run_forked(*arguments(tmp_path), *flags, prepare=partial(note_what_opens, tmp_path))

    database = f"sqlite:///{tmp_path / 'whist.db'}"
    with Server(database, "--passphrase", "some secret words") as server:
        for flags in ([], ["--passphrase", "some secret words"]):
            second = launch_again(*flags)
            assert second.stdout == f"Whist is already running at {server.url}\n"
            assert second.returncode == 0
        url, key = trade(opened(tmp_path)[0])
        assert url == server.url and key not in server.output + opened(tmp_path)[0]
        if sys.platform != "win32":
            assert (tmp_path / "whist.db-running").stat().st_mode & 0o077 == 0

        other = launch_again("--passphrase", "some other words")
        assert other.returncode == 1 and "without this --passphrase" in other.stderr
        assert len(opened(tmp_path)) == 2


def test_two_launches_at_once_after_a_crash_make_one_server_with_a_new_key(tmp_path):
    Running("127.0.0.1", 1, "the key before the crash", []).publish(tmp_path / "whist.db")
    output, browser = tmp_path / "output", partial(note_what_opens, tmp_path)
    both = [Fork(arguments(tmp_path), output, output, browser) for _ in range(2)]
    try:
        [(url, key)] = {trade(address) for address in opened(tmp_path, 2)}
        ok(HTTP.post(f"{url}/api/owner/stop", headers={"whist-owner": key}))
        assert [it.wait(30) for it in both] == [0, 0]
    finally:
        for it in both:
            it.kill()
    left = {file.name for file in tmp_path.iterdir()} - {"whist.db-lock"}  # Windows keeps that.
    assert left == {"whist.db", "opened", "output"}


def test_a_port_that_another_program_has_gives_way_to_the_same_one_each_time(monkeypatch):
    def port_taken():
        with ExitStack() as stack:
            return launch.Launch("127.0.0.1", None, None, []).listen_or_join(stack).getsockname()[1]

    with socket.create_server(("127.0.0.1", 0)) as other:
        usual = other.getsockname()[1]
        monkeypatch.setattr(launch, "DEFAULT_PORT", usual)
        assert usual < port_taken() == port_taken() < usual + 20
    assert port_taken() == usual


def test_an_upgrade_first_leaves_a_copy_and_says_where(tmp_path):
    restore(6, f"sqlite:///{tmp_path / 'whist.db'}")
    with Launched(tmp_path) as server:
        [copy] = tmp_path.glob("whist-before-upgrade-*.db")
        assert ok(Owner(server).get("/api/owner"))["old_file"] == str(copy)
        assert str(copy) in server.output
        assert ok(Client(server.url, token=told(6)["token"]).get("/api/me"))["tables"]
        server.kill()
        server.start()
        assert list(tmp_path.glob("whist-*.db")) == [copy]
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("SELECT * FROM alembic_version").fetchall() == [("6",)]


@pytest.mark.parametrize("has_backup", [True, False])
def test_a_damaged_database_waits_untouched_until_its_owner_chooses(tmp_path, has_backup):
    restore(6, f"sqlite:///{tmp_path / 'backup.db'}")
    saved = (tmp_path / "backup.db").read_bytes()
    (tmp_path / "whist.db").write_bytes(half := saved[: len(saved) // 2])
    with Launched(tmp_path) as server:
        _, key = trade(server.launch_address)
        player = Client(server.url, token=told(6)["token"])

        def ask(method, path, **options):
            return player.request(method, f"/api/owner{path}", {"whist-owner": key}, **options)

        assert ok(ask("GET", ""))["damaged"] and "is damaged" in server.output
        assert refusal(player.post("/api/players")) == (503, "damaged")
        assert server.file.read_bytes() == half
        if has_backup:
            name = ok(ask("POST", "/upload", content=saved))["name"]
            replaced = ok(ask("POST", "/restore", json={"name": name}))["replaced"]
            assert ok(player.get("/api/me"))["tables"]
        else:
            replaced = ok(ask("POST", "/afresh"))["replaced"]
            assert Client(server.url).create()
        [kept] = tmp_path.glob("whist-damaged-*.db")
        assert str(kept) == replaced and kept.read_bytes() == half
        assert refusal(ask("POST", "/afresh")) == (409, "not_damaged")


def test_an_emptied_database_is_damaged_if_its_write_ahead_log_is_left(tmp_path):
    (database := tmp_path / "whist.db").touch()
    (log := tmp_path / "whist.db-wal").write_bytes(b"The last hands.")
    with pytest.raises(Damaged, match="it is empty"):
        SqliteDatabase.open(database)
    assert log.read_bytes() == b"The last hands."


def test_a_game_whose_record_is_damaged_says_so_and_spares_the_others(tmp_path):
    with Server(f"sqlite:///{tmp_path / 'whist.db'}") as server:
        player = Client(server.url)
        spoilt, sound = player.create("friends"), player.create("friends")
        server.kill()
        with closing(sqlite3.connect(tmp_path / "whist.db")) as database, database:
            database.execute("UPDATE actions SET events = 'XXXX' WHERE table_id = ?", [spoilt])
        server.start()
        assert refusal(player.get(f"/api/tables/{spoilt}")) == (409, "unreadable")
        assert player.view(sound)["id"] == sound


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '99'", "newer version"),
        ("DROP TABLE alembic_version", "another program"),
    ],
)
def test_a_sound_database_that_is_not_ours_is_not_taken_for_damaged(tmp_path, change, cause):
    restore(6, f"sqlite:///{tmp_path / 'whist.db'}", change)
    refused = run_forked(*arguments(tmp_path), prepare=partial(note_what_opens, tmp_path))
    assert refused.returncode == 1 and cause in refused.stderr


def test_an_upgrade_that_fails_leaves_no_copies_to_pile_up(tmp_path):
    database = f"sqlite:///{tmp_path / 'whist.db'}"
    restore(6, database, "DROP TABLE tokens")
    with pytest.raises(AssertionError, match="did not start"):
        Server(database).start()
    assert not list(tmp_path.glob("whist-*.db"))
