"""Play a hand against Hard, and review it, on the Whist that another Python has installed."""

import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from tests.support.client import Client, eventually, ok
from tests.support.server import Server
from whist.games import GAMES
from whist.web.page import STATIC


def _served_files():
    files = set(STATIC.rglob("*")) - set(STATIC.glob("offline/**/*"))
    return [it for it in files if it.is_file() and it.suffix != ".ts"]


def play_everything(player, has_solver=True):
    assert "<title>" in player.get("/").text
    for file in _served_files():
        path = file.relative_to(STATIC).as_posix()
        assert player.get(f"/static/{path}").content == file.read_bytes(), path
    assert ok(player.get("/api/puzzles"))["total"] >= 500
    hand = player.finish_hand(player.create(level="hard"))["sheet"][0]["hand_id"]
    path = f"/api/hands/{hand}/review"
    review = eventually(lambda: (it := ok(player.get(path)))["done"] and it, 300)
    assert len(review["verdicts"]) == 13
    if has_solver:
        assert len(review["double_dummy"]) == 53
    else:
        assert review["failure"]["code"] == "no_solver"
    for game in GAMES:
        table = player.create(game=game, level="hard")
        eventually(lambda table=table: player.view(table)["moves"], 120)
        assert ok(player.post(f"/api/tables/{table}/hint"))["reason"]


def check(python, has_solver):
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        Server(f"sqlite:///{Path(folder, 'whist.db')}", judge_ahead=True, python=python) as server,
    ):
        play_everything(Client(server.url), has_solver)
        subprocess.run([python, "-c", "import whist.env; whist.env.Batch(2).observe()"], check=True)
    print("The installed wheel serves the page, plays and reviews a hand, and opens every game.")


if __name__ == "__main__":
    check(sys.argv[1], has_solver="--no-solver" not in sys.argv)
