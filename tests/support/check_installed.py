"""Play a hand against Hard, and review it, on the Whist that another Python has installed."""

import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from tests.support.client import Client, eventually, ok
from tests.support.server import Server
from whist.games import GAMES
from whist.web.page import STATIC


def check(python):
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        Server(f"sqlite:///{Path(folder, 'whist.db')}", judge_ahead=True, python=python) as server,
    ):
        player = Client(server.url)
        assert "<title>" in player.get("/").text
        for file in (it for it in STATIC.rglob("*") if it.is_file() and it.suffix != ".ts"):
            assert player.get(f"/static/{file.relative_to(STATIC)}").content == file.read_bytes()
        assert ok(player.get("/api/puzzles"))["total"] >= 500
        hand = player.finish_hand(player.create(level="hard"))["sheet"][0]["hand_id"]
        eventually(lambda: ok(player.get(f"/api/hands/{hand}/review"))["double_dummy"], 120)
        for game in GAMES:
            table = player.create(game=game, level="hard")
            eventually(lambda table=table: player.view(table)["moves"], 120)
            assert ok(player.post(f"/api/tables/{table}/hint"))["reason"]
    print("The installed wheel serves the page, plays and reviews a hand, and opens every game.")


if __name__ == "__main__":
    check(sys.argv[1])
