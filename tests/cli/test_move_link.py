"""Whoever runs the server lets someone back in, while it runs."""

import re

from tests.store.old import in_transaction, restore
from tests.support.client import Client, ok, refusal
from tests.support.device import PASSPHRASE, Device, private_server
from tests.support.drives import DriveAt
from tests.support.forks import run_forked
from tests.support.server import Server


def move_link(server, *words):
    return run_forked("move-link", *words, "--database", server.database)


def opened(server, run):
    """A browser that nobody has used, once it has opened the link that was printed."""
    key = re.search(rf"{server.url}/move#(\S+)", run.stdout)[1]
    browser = Device(server.url)
    ok(browser.post("/api/move", key=key))
    assert refusal(Device(server.url).post("/api/move", key=key)) == (404, "bad_key")
    return browser


def test_a_player_is_found_by_name_or_id_and_an_organiser_by_the_drive(database):
    with Server(database) as server:
        tables = {
            name: Client(server.url, name).create() for name in ("Émile Roy", "Emily Roy", None)
        }
        Client(server.url, "Émile, who never played")
        drive = DriveAt(server.url, name="Harvest Drive", cards="real")
        drive.act(drive.organiser, "add", names=["Joan Hill"])
        joan = Client(server.url)
        listed = drive.view()["hall"]["people"]
        drive.act(joan, "join", entrant=next(it["id"] for it in listed if "Joan" in it["name"]))

        assert opened(server, move_link(server, "roy", "éMILE")).view(tables["Émile Roy"])["hand"]
        organiser = opened(server, move_link(server, "harvest"))
        assert ok(organiser.get("/api/me/drives"))["drives"][0]["organises"]
        assert "Joan Hill" in move_link(server, "joan").stdout

        doubtful = move_link(server, "Roy")
        assert doubtful.returncode == 1 and "More than one player" in doubtful.stderr
        assert len(doubtful.stdout.splitlines()) == 2 and "#" not in doubtful.stdout
        everyone = move_link(server)
        assert everyone.returncode == 0 and "#" not in everyone.stdout
        nameless = re.search(r"(\w+)  No name", everyone.stdout)[1]
        assert opened(server, move_link(server, nameless)).view(tables[None])["hand"]


def test_with_a_passphrase_the_link_opens_the_players_own_places_and_no_more(tmp_path):
    with private_server(f"sqlite:///{tmp_path / 'whist.db'}") as server:
        host = Device(server.url).give(PASSPHRASE).join("Host")
        own, other = host.create("friends"), host.create("friends")
        Device(server.url).follow(host.invitation(own)["link"]).join("Gran").act(own, "join")
        tablet = opened(server, move_link(server, "Gran"))
        assert tablet.view(own)["me"] == 2
        assert refusal(tablet.get(f"/api/tables/{other}")) == (403, "passphrase_needed")

        unknown = move_link(server, "Grandad")
        assert unknown.returncode == 1 and "There is no player 'Grandad'" in unknown.stderr


def test_a_database_that_is_not_there_is_not_made(tmp_path):
    run = run_forked("move-link", "Ann", "--database", f"sqlite:///{tmp_path / 'typo.db'}")
    assert run.returncode == 1 and "There is no database" in run.stderr
    assert list(tmp_path.iterdir()) == []


def test_an_older_servers_database_is_not_upgraded_under_it(database):
    restore(6, database)
    run = run_forked("move-link", "Ann", "--database", database)
    assert run.returncode == 1 and "Start that first" in run.stderr
    version = "SELECT version_num FROM alembic_version"
    assert in_transaction(database, lambda it: it.exec_driver_sql(version).scalar()) == "6"
