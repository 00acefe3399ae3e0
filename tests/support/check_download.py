"""Try a download as its user would: python -m tests.support.check_download dist/Whist-linux.zip"""

import json
import sys
from pathlib import Path

from tests.support.check_installed import play_everything
from tests.support.client import HTTP, Client, eventually, ok
from tests.support.console import press_ctrl_c
from tests.support.download import unpacked
from tests.support.drives import DriveAt
from tests.support.engines import engine_flags
from tests.support.launching import family_of, is_running, said_by

MOST_BYTES = 60_000_000


def a_double_click_opens_the_game(computer):
    """It plays and reviews, a second click finds it, and killing it loses nothing."""
    whist = computer.start()
    address, environment = computer.opened()
    assert address.startswith(computer.url) and computer.database.exists()
    paths = [line for line in environment.splitlines() if "PATH" in line.partition("=")[0]]
    assert paths and "_internal" not in "".join(paths), paths

    player = Client(computer.url)
    play_everything(player)
    _run_a_drive(computer.url)
    table = player.create(level="hard")
    view = player.await_turn(table)

    _end(whist, lambda it: it.kill())
    whist = computer.start()
    computer.opened()
    assert player.view(table)["hand"] == view["hand"]
    _end(whist, press_ctrl_c)
    assert whist.returncode == 0, said_by(whist)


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
    computer.database.write_text("A <b>shopping list\n" * 99)
    whist = computer.start()
    assert "damaged" in HTTP.get(computer.opened()[0]).text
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
