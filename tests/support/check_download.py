"""Try a download as its user would: python -m tests.support.check_download dist/Whist-linux.zip"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil

from tests.store.old import restore, told
from tests.support.check_installed import play_everything
from tests.support.client import HTTP, Client, eventually, ok, refusal
from tests.support.console import press_ctrl_c
from tests.support.download import unpacked
from tests.support.drives import DriveAt
from tests.support.engines import engine_flags
from tests.support.launching import family_of, is_running, said_by

MOST_BYTES = 60_000_000


def a_double_click_opens_the_game(computer):
    """It plays and reviews, and neither killing it nor Ctrl+C loses anything."""
    whist = computer.start()
    address, paths = computer.opened()
    assert address.startswith(computer.url) and computer.database.exists()
    assert paths and "_internal" not in paths, paths

    player = Client(computer.url)
    play_everything(player)
    _run_a_drive(computer.url)
    table = player.create(level="hard")
    view = player.await_turn(table)
    assert len({it.nice() for it in (psutil.Process(whist.pid), *family_of(whist))}) > 1

    _end(whist, lambda it: it.kill())
    whist = computer.start()
    computer.opened()
    assert player.view(table)["hand"] == view["hand"]
    ok(player.post(f"/api/tables/{table}/hint"))
    eventually(lambda: _is_at_rest(whist), 120)
    _end(whist, press_ctrl_c)
    _check_stopped_quietly(whist)


def _is_at_rest(whist):
    """Ctrl+C would make a worker that is only just starting print a traceback."""
    return all(worker.cpu_percent(0.5) < 3 for worker in family_of(whist))


def a_second_click_opens_it_again_and_the_page_stops_it(computer):
    whist = computer.start()
    first, _ = computer.opened()
    assert "already running" in computer.run()
    second, _ = computer.opened()
    owners = _owners_headers(second)
    assert _owners_headers(first) == owners
    stop = f"{computer.url}/api/owner/stop"
    assert refusal(HTTP.post(stop)) == (403, "not_owner")
    _end(whist, lambda _: ok(HTTP.post(stop, headers=owners)))
    _check_stopped_quietly(whist)


def _owners_headers(address):
    url, ticket = address.split("/#owner=")
    return {"whist-owner": ok(HTTP.post(f"{url}/api/owner/key", json={"ticket": ticket}))["key"]}


def it_opens_an_older_versions_games_and_keeps_a_copy(computer):
    """And the page's buttons save a backup, and restore it."""
    computer.forget_its_games()
    restore(6, f"sqlite:///{computer.database}")
    whist = computer.start()
    owners = _owners_headers(computer.opened()[0])
    assert len(list(computer.database.parent.glob("whist-before-upgrade-*.db"))) == 1
    player = Client(computer.url, token=told(6)["token"])
    tables = ok(player.get("/api/me"))["tables"]
    assert tables

    backup = player.request("GET", "/api/owner/backup", owners).content
    player.create()
    name = ok(player.request("POST", "/api/owner/upload", owners, content=backup))["name"]
    ok(player.request("POST", "/api/owner/restore", owners, json={"name": name}))
    assert [it["id"] for it in ok(player.get("/api/me"))["tables"]] == [it["id"] for it in tables]
    _end(whist, lambda it: it.kill())


def _run_a_drive(url):
    drive = DriveAt(url, people=5, hands=1)
    drive.act(drive.organiser, "start")
    drive.play_hand()
    eventually(lambda: drive.view()["phase"] == "over")
    assert "Player 4" in drive.organiser.get(f"{drive.path}/results.csv").text
    assert ok(drive.organiser.get(f"{drive.path}/invitation"))["code"]


def _end(whist, how):
    workers = family_of(whist)
    how(whist)
    whist.wait(60)
    eventually(lambda: not any(map(is_running, workers)))


def _check_stopped_quietly(whist):
    assert whist.returncode == 0 and said_by(whist).endswith("Your games are kept.\n")


def it_takes_the_commands_of_whist(computer):
    """A backup, and a match in two workers against itself as an outside engine."""
    computer.run("backup", "Michał’s copy.db")
    computer.run("restore", "Michał’s copy.db")
    engine = f'"{computer.command[0].as_posix()}" engine --level easy'
    report = computer.run("match", engine, "hard", "--deals", 2, "--jobs", 2, "--json")
    assert json.loads(report)["deals"] == 2
    assert computer.run("deal", "nonsense", status=1).startswith("whist: ")


def a_stuck_engine_ends_with_it(computer):
    whist = computer.start("serve", "--open", *engine_flags("hang"), "--engine-timeout=600")
    computer.opened()
    player = Client(computer.url)
    # With this deal the engine wins the first trick, and is stuck at its next lead.
    table = player.create(deal="1000", engines={"partner": "hang", "opponents": "hang"})
    player.act(table, "play", card=player.await_turn(table)["legal"][-1])
    eventually(lambda: len(player.view(table)["plays"]) == 4)
    assert any("hang" in process.cmdline() for process in family_of(whist))
    _end(whist, lambda it: it.kill())


def a_double_click_that_fails_says_why(computer):
    computer.forget_its_games()
    with closing(sqlite3.connect(computer.database)) as theirs:
        theirs.execute("CREATE TABLE shopping (item)")
    whist = computer.start()
    assert "another program" in HTTP.get(computer.opened()[0]).text
    assert whist.wait(60) == 1


def check(download):
    assert download.stat().st_size <= MOST_BYTES
    with unpacked(download) as (computer, folder):
        assert "Haglund" in (folder / "Licences.txt").read_text(encoding="utf-8")
        assert "stop" in (folder / "Read me.txt").read_text(encoding="utf-8")
        files = {path: path.lstat().st_mtime for path in (folder, *folder.rglob("*"))}
        for path in files:
            path.chmod(path.stat().st_mode & ~0o222)
        for trial in (
            a_double_click_opens_the_game,
            a_second_click_opens_it_again_and_the_page_stops_it,
            it_opens_an_older_versions_games_and_keeps_a_copy,
            it_takes_the_commands_of_whist,
            a_stuck_engine_ends_with_it,
            a_double_click_that_fails_says_why,
        ):
            trial(computer)
            print(f"{trial.__name__.replace('_', ' ').capitalize()}.", flush=True)
        # Root, and anyone on Windows, could have written there all the same.
        assert files == {path: path.lstat().st_mtime for path in (folder, *folder.rglob("*"))}


if __name__ == "__main__":
    check(Path(sys.argv[1]).resolve())
