"""Writes down what this release stores: `python -m tests.offline.old_shelves.record NAME`."""

import gzip
import json
import sys
from pathlib import Path

from tests.offline.tablet import Tab
from whist.games import GAMES

tab = Tab(build="an earlier build")
shared = tab.act(tab.post("/api/tables", mode="friends", level="easy"), "join", name="Zoë")
shared = tab.act(tab.act(shared, "sit", seat="S"), "add_companion", name="Bo")
views = [tab.move(tab.act(tab.act(shared, "cut"), "start"))]
for game in GAMES:
    first = tab.solo(game=game, level="easy")
    tab.post(f"/api/tables/{first['id']}/hint")
    finished = tab.finish_hand(tab.act(tab.move(first), "take_back"))
    views.append(tab.act(tab.act(finished, "configure", level="normal"), "next_hand"))
tab.act(tab.solo(level="easy"), "leave")
long = tab.solo(rules={"target": 7, "honours": True, "rubber": False})
while long["phase"] != "game_over":
    while long["phase"] == "playing":
        long = tab.act(long, "play_out") if "play_out" in long["can"] else tab.move(long)
    long = tab.act(long, "next_hand") if long["phase"] == "hand_over" else long
lobby = tab.act(tab.post("/api/tables", mode="friends", level="easy"), "sit", seat="S")
lobby = tab.act(tab.act(lobby, "configure", game="contract"), "start")
views += [long, lobby]
classic_hand = views[1]["sheet"][0]["hand_id"]
views.append(tab.turns(tab.post("/api/practice", hand=classic_hand)))
puzzle = tab.get("/api/puzzles/next")
tab.post(f"/api/puzzles/{puzzle['id']}/tries", id="1", card=puzzle["legal"][0])

asked = ["/api/me/games", "/api/me/history", f"/api/pbn?hands={classic_hand}"]
asked += [f"/api/tables/{view['id']}" for view in views]
shelf = {"answers": {address: tab.get(address) for address in asked}, "rows": tab.shelf.rows}
path = Path(__file__).with_name(f"{sys.argv[1]}.json.gz")
path.write_bytes(gzip.compress(json.dumps(shelf).encode(), mtime=0))
