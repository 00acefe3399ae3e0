"""What whoever started the server may do, and nobody else."""

import asyncio
import gzip
import json
import os
import socket
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.store.old import restore, told
from tests.support.client import HTTP, Client, eventually, ok, refusal, view_from
from tests.support.device import PASSPHRASE, Device
from tests.support.forks import run_forked
from tests.support.owner import CABLE, WIFI, Launched, Owner
from whist.offline.saved_file import FORMAT
from whist.store import backup
from whist.store.errors import CannotOpen
from whist.web import owner_key
from whist.web.addresses import Reach
from whist.web.app import api
from whist.web.home_network import HomeNetwork
from whist.web.limits import MAX_BACKUP_BYTES
from whist.web.owner_key import OwnerKey


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Launched(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture(scope="module")
def owner(home):
    return Owner(home)


@pytest.fixture
def closed_again(home, owner):
    yield
    home.join_networks(wlan0=WIFI)
    ok(owner.network("DELETE"))


def last_words(live):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            message = json.loads(live.recv(timeout=30))
    return closed.value.rcvd.code, message["error"]["code"]


def is_listening(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def test_every_route_refuses_a_caller_without_the_key_even_on_this_computer(home, owner):
    routes = [
        (method.upper(), path)
        for path, methods in api().openapi()["paths"].items()
        for method, operation in methods.items()
        if "owner" in operation.get("tags", ()) and path != "/api/owner/key"
    ]
    assert len(routes) == 12
    stranger, ticket = Client(home.url), OwnerKey(owner.key).new_ticket()
    wrong = [{"whist-owner": it} for it in ("", owner.key[:-1], owner.key + "x", ticket, b"\xe9")]
    for method, path in routes:
        for headers in ({}, {"cookie": f"whist-owner={owner.key}"}, *wrong):
            refused = stranger.request(method, path, headers, json={})
            assert refusal(refused) == (403, "not_owner"), (method, path, headers)
        elsewhere = owner.request(method, path, {"origin": "http://127.0.0.1:1"}, json={})
        assert refusal(elsewhere) == (403, "bad_origin")


def test_a_ticket_works_once_and_only_straight_from_this_computer(home, owner):
    def trade(ticket, **headers):
        return HTTP.post(f"{home.url}/api/owner/key", json={"ticket": ticket}, headers=headers)

    used, fresh = home.launch_address.partition("=")[2], OwnerKey(owner.key).new_ticket()
    for bad in (used, "", "é.", owner.key, OwnerKey().new_ticket(), "9" + fresh):
        assert refusal(trade(bad)) == (403, "not_owner")
    assert refusal(trade(fresh, **{"x-forwarded-for": "127.0.0.1"})) == (403, "not_owner")
    assert ok(trade(fresh)) == {"key": owner.key}


def test_a_ticket_grows_old(monkeypatch):
    key = OwnerKey()
    ticket, later = key.new_ticket(), time.time() + owner_key.TICKET_SECONDS + 1
    monkeypatch.setattr(owner_key.time, "time", lambda: later)
    assert not key.spend(ticket)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, no other user can see a ticket.")
def test_another_users_connection_is_told_from_ours(monkeypatch):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as ours,
    ):
        ports = ours.getsockname()[1], listener.getsockname()[1]
        assert not owner_key.is_another_users(*ports)
        row = "0: 0100007F:{:04X} 0100007F:{:04X} 01 0:0 0:0 0 {}".format(*ports, os.getuid() + 1)
        monkeypatch.setattr(Path, "read_text", lambda *_: row)
        assert owner_key.is_another_users(*ports)


def test_other_devices_are_let_in_and_shut_out_and_no_game_is_dropped(home, owner, closed_again):
    table = owner.create("friends")
    invitation = f"/api/tables/{table}/invitation"
    assert not is_listening(WIFI, home.port) and not ok(owner.get(invitation))["reachable"]
    with owner.socket(table, max_queue=None) as own:
        assert ok(owner.network("PUT"))["url"] == home.at(WIFI)
        assert ok(owner.get(invitation))["link"] == f"{home.at(WIFI)}/table/{table}"
        command = "move-link", "Owner", "--database", home.database
        assert home.at(WIFI) in run_forked(*command, prepare=home.prepare).stdout
        tablet = Client(home.at(WIFI), "Gran")
        tablet.act(table, "sit", seat="W")
        with tablet.socket(table) as theirs, httpx.Client(base_url=tablet.url) as kept_alive:
            view_from(theirs)
            ok(kept_alive.get("/healthz"))
            assert ok(owner.network("DELETE"))["state"] == "closed"
            assert last_words(theirs) == (4503, "closed")
            with pytest.raises(httpx.TransportError):
                kept_alive.get("/healthz")
        assert not is_listening(WIFI, home.port) and not ok(owner.get(invitation))["reachable"]

        ok(owner.network("PUT"))
        assert tablet.view(table)["seat"] == "W"
        version = tablet.act(table, "sit", seat="E")["version"]
        view_from(own, lambda view: view["version"] == version)


def test_no_network_several_and_a_changed_address(home, owner, closed_again):
    def state():
        return ok(owner.network())["state"]

    for none in ({}, {"tun0": CABLE}):
        home.join_networks(**none)
        assert refusal(owner.network("PUT")) == (409, "no_network")
    assert refusal(owner.network("PUT", address="127.0.0.1")) == (409, "no_network")
    home.join_networks(wlan0=WIFI, eth0=CABLE)
    with socket.create_server((CABLE, home.port)):
        assert refusal(owner.network("PUT", address=CABLE)) == (409, "cannot_listen")
    assert [it["name"] for it in ok(owner.network("PUT"))["networks"]] == ["wlan0", "eth0"]
    assert not is_listening(CABLE, home.port)

    home.join_networks(wlan0=CABLE)
    eventually(lambda: state() == "lost" and not is_listening(WIFI, home.port))
    assert not is_listening(CABLE, home.port)
    home.join_networks(wlan0=WIFI, eth0=CABLE)
    eventually(lambda: state() == "open")
    moved = ok(owner.network("PUT", address=CABLE))
    assert (moved["url"], moved["old_url"]) == (home.at(CABLE), home.at(WIFI))
    assert is_listening(CABLE, home.port) and not is_listening(WIFI, home.port)


def test_an_address_on_the_internet_is_not_offered(home, owner, closed_again):
    home.join_networks(eth0="8.0.0.5", wlan0=WIFI)
    assert [it["address"] for it in ok(owner.network())["networks"]] == [WIFI]


def test_a_site_that_points_its_name_at_this_computer_is_refused(home, owner, closed_again):
    ok(owner.network("PUT"))
    table, name = owner.create(), f"rebound.example:{home.port}"
    for address in ("127.0.0.1", WIFI):
        caller = owner.at(home.at(address))
        for path in ("/", "/api/me"):
            refused = caller.request("GET", path, {"host": name, "origin": f"http://{name}"})
            assert refusal(refused) == (403, "bad_host")
        with socket.create_connection((address, home.port)) as line, pytest.raises(InvalidStatus):
            owner.at(f"http://{name}").socket(table, sock=line)
        ok(caller.request("GET", "/api/me", {"host": f"laptop.local:{home.port}"}))
        foreign = caller.request("GET", "/api/me", {"origin": f"http://{name}"})
        assert refusal(foreign) == (403, "bad_origin")


def test_a_player_is_found_and_let_back_in(home, owner):
    table = Client(home.url, "Margaret Roy").create()
    [found] = ok(owner.get("/api/owner/players?name=marg"))["players"]
    link = ok(owner.post("/api/owner/move-link", player=found["id"]))["link"]
    tablet = Device(home.url)
    ok(tablet.post("/api/move", key=link.partition("#")[2]))
    assert tablet.view(table)["hand"]
    assert "Ask whoever started" in tablet.post("/api/move", key=link.partition("#")[2]).text
    assert refusal(owner.post("/api/owner/move-link", player="nobody"))[0] == 409


def test_a_backup_is_restored_while_people_play_and_that_can_be_undone(home, owner, closed_again):
    table = owner.create(level="easy")
    then = owner.await_turn(table)
    saved = owner.get("/api/owner/backup").content
    assert owner.key.encode() not in saved
    owner.act(table, "play", card=then["legal"][0])
    now = owner.await_turn(table)
    ok(owner.network("PUT"))
    newcomer = Client(home.at(WIFI))

    with owner.at(home.at(WIFI)).socket(table) as live:
        view_from(live)
        replaced = Path(owner.restore(saved)["replaced"])
        assert last_words(live) == (4503, "restoring")
    assert owner.view(table) == then
    assert refusal(newcomer.get("/api/me")) == (401, "unknown_player")

    assert ok(owner.get("/api/owner"))["storage"]["kept"][0]["name"] == replaced.name
    assert ok(owner.post("/api/owner/restore/preview", name=replaced.name))["contents"]["games"]
    ok(owner.post("/api/owner/restore", name=replaced.name))
    assert owner.view(table) == now
    ok(newcomer.get("/api/me"))


def test_what_is_no_backup_is_refused_with_its_cause_and_disturbs_nobody(home, owner, tmp_path):
    saved = owner.get("/api/owner/backup").content

    def changed(script):
        (file := tmp_path / "backup.db").write_bytes(saved)
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)
        return file.read_bytes()

    restore(6, f"sqlite:///{tmp_path / 'old.db'}", "DROP TABLE tokens")
    bad = [
        ("empty", b""),
        ("not a Whist backup", b"\xff\xd8\xff\xe0 a photograph" * 99),
        ("Unzip it first", b"PK\3\4" + saved),
        ("Unzip it first", gzip.compress(saved[:999])),
        ("Save or restore your games", gzip.compress(json.dumps({"format": FORMAT}).encode())),
        ("should have", saved[:-1]),
        ("should have", saved + b"\0"),
        ("damaged", saved[:20_000]),
        ("damaged", changed("DELETE FROM installation")),
        ("damaged", (tmp_path / "old.db").read_bytes()),
        ("another program", changed("DROP TABLE alembic_version")),
        ("newer version", changed("UPDATE alembic_version SET version_num = '99'")),
    ]
    table, files = owner.create("friends"), set(home.folder.iterdir())
    with owner.socket(table) as live:
        for cause, content in bad:
            refused = owner.upload(content)
            assert refusal(refused) == (422, "bad_backup")
            assert cause in refused.text and "That file" in refused.text
        for name in ("whist.db", "../backup.db", str(tmp_path / "backup.db")):
            assert refusal(owner.post("/api/owner/restore", name=name)) == (404, "no_such_backup")
        owner.act(table, "sit", seat="W")
        view_from(live, lambda view: view["seat"] == "W")
    assert set(home.folder.iterdir()) == files


def test_a_backup_says_when_it_was_saved_and_what_it_holds(tmp_path):
    with Launched(tmp_path) as server:
        owner = Owner(server)
        owner.create()
        owner.start_a_drive_and_a_pad()
        before = int(time.time())
        saved = owner.get("/api/owner/backup").content
        told = ok(owner.upload(saved))["contents"]
        assert told.pop("in_use") <= before <= told.pop("saved") <= time.time()
        assert told == {"games": 1, "drives": ["Harvest Drive"], "pads": 1}

        # Once it has been played on, the backup's time is no longer its own.
        owner.restore(saved)
        played_on = Path(owner.restore(saved)["replaced"]).read_bytes()
        assert ok(owner.upload(played_on))["contents"]["saved"] is None


def test_the_owner_is_told_of_devices_that_a_restart_has_shut_out(tmp_path):
    def restart():
        server.kill()
        server.start()
        return Owner(server)

    with Launched(tmp_path) as server:
        server.join_networks(wlan0=WIFI, eth0=CABLE)
        owner = Owner(server)
        before_any = owner.get("/api/owner/backup").content
        assert not ok(owner.network())["shut_out"]
        assert not ok(owner.network("PUT", address=CABLE))["shut_out"]
        with owner.at(server.at(CABLE)).socket(owner.create()) as live:
            view_from(live)
            ok(owner.post("/api/owner/stop"))
            assert any("other devices are let in" in message for message in live)
        server.process.wait(30)

        owner = restart()
        owner.restore(before_any)
        assert ok(owner.network())["shut_out"] and not is_listening(CABLE, server.port)
        assert ok(owner.network("PUT"))["address"] == CABLE
        assert not ok(restart().network("DELETE"))["shut_out"]
        assert not ok(restart().network())["shut_out"]


def test_a_server_that_is_ending_does_not_offer_to_let_devices_in_again():
    network = HomeNetwork(Reach("127.0.0.1", 8013), new_door=None, on_change=None)
    network.wanted = WIFI
    assert network.shuts_out
    asyncio.run(network.end())
    assert not network.shuts_out


def test_a_huge_file_is_refused_before_it_is_sent(home, owner):
    head = f"POST /api/owner/upload HTTP/1.1\r\nhost: localhost\r\nwhist-owner: {owner.key}\r\n"
    with socket.create_connection(("127.0.0.1", home.port), timeout=30) as line:
        line.sendall(f"{head}content-length: {MAX_BACKUP_BYTES + 1}\r\n\r\n".encode())
        assert line.recv(12) == b"HTTP/1.1 413"


def test_a_restore_that_fails_half_way_puts_everything_back(tmp_path):
    files = {tmp_path / "whist.db": "the games", tmp_path / "whist.db-wal": "the latest cards"}
    for file, text in files.items():
        file.write_text(text)
    with pytest.raises(CannotOpen, match="Cannot write"):
        backup.put_in_place(tmp_path / "gone.db", tmp_path / "whist.db")
    assert {file: file.read_text() for file in tmp_path.iterdir()} == files


def test_another_computers_older_backups_open_and_the_owner_can_still_stop_it(tmp_path):
    with Launched(tmp_path) as server:
        owner = Owner(server)
        for schema in (3, 6):
            restore(schema, f"sqlite:///{tmp_path / f'{schema}.db'}")
            owner.restore((tmp_path / f"{schema}.db").read_bytes())
            player = Client(server.url, token=told(schema)["token"])
            tables = ok(player.get("/api/me"))["tables"]
            assert tables and all(player.view(table["id"]) for table in tables)
        with player.socket(tables[0]["id"]) as live:
            view_from(live)
            ok(owner.post("/api/owner/stop"))
            assert last_words(live) == (4503, "stopped")
        assert server.process.wait(30) == 0 and "ERROR" not in server.output


def test_behind_a_proxy_and_on_postgresql_the_owner_changes_neither(tmp_path, postgres):
    flags = "--public-url", "https://whist.example.org", "--passphrase", PASSPHRASE
    with Launched(tmp_path, *flags, database=postgres.new_database()) as server:
        browser = Device(server.url)
        key = ok(browser.post("/api/owner/key", ticket=server.launch_address.partition("=")[2]))

        def ask(method, path):
            headers = {"whist-owner": key["key"], "host": "whist.example.org"}
            return browser.request(method, f"/api/owner/{path}", headers)

        assert refusal(ask("GET", "network")) == (403, "passphrase_needed")
        browser.give(PASSPHRASE)
        assert ok(ask("GET", "network"))["state"] == "fixed"
        assert refusal(ask("PUT", "network")) == (409, "network_fixed")
        assert (
            refusal(ask("GET", "backup")) == refusal(ask("POST", "upload")) == (409, "not_sqlite")
        )
