"""A browser as Python meets it, with a dict for its storage."""

import asyncio
import gzip
import json
import uuid
from random import Random

from whist.offline.api import Api
from whist.offline.shelf import Stuck


class Refused(Exception):
    def __init__(self, code, message, passing):
        super().__init__(message)
        self.code, self.passing = code, passing


class DictShelf:
    """Like a browser's, it lets other work run before it answers."""

    def __init__(self, rows=()):
        self.rows = dict(rows)
        self.full = False

    async def get(self, key):
        await asyncio.sleep(0)
        return self.rows.get(key)

    async def under(self, prefix, start=""):
        await asyncio.sleep(0)
        keys = sorted(key for key in self.rows if key.startswith(prefix) and key >= prefix + start)
        return [self.rows[key] for key in keys]

    async def write(self, new, changed):
        await asyncio.sleep(0)
        if self.full:
            raise Stuck("storage_full", "Storage is full.")
        if self.rows.keys() & new.keys():
            return False
        self.rows = {key: it for key, it in {**self.rows, **new, **changed}.items() if it}
        return True

    def listed(self):
        return [json.loads(self.rows[key]) for key in sorted(self.rows) if key.startswith("table/")]


class Tab:
    """It has all of the program already."""

    def __init__(self, shelf=None, build="this build", seed=0):
        self.shelf = shelf or DictShelf()
        self._api = Api(self.shelf, self, build, Random(seed))

    async def supply(self, part):
        raise AssertionError(f"{part} is here.")

    async def ask(self, method, address, body):
        answer = json.loads(await self._api.answer(method, address, body))
        if "error" in answer:
            raise Refused(**answer["error"])
        return answer["reply"]

    def get(self, address):
        return asyncio.run(self.ask("GET", address, {}))

    def post(self, address, **body):
        return asyncio.run(self.ask("POST", address, body))

    def turns(self, view):
        return self.post(f"/api/tables/{view['id']}/turns")

    def solo(self, **terms):
        return self.turns(self.post("/api/tables", mode="solo", **terms))

    def act(self, view, type, **fields):
        action = {"id": uuid.uuid4().hex, "type": type, **fields}
        return self.turns(self.post(f"/api/tables/{view['id']}/actions", **action))

    def move(self, view):
        """The first that is allowed, for whichever of the device's people is on turn."""
        mover = next(it for it in (view, *view["companions"]) if it["moves"])
        return self.act(view, "move", move=mover["moves"][0], **{"as": mover["me"]})

    def finish_hand(self, view):
        while view["phase"] == "playing":
            view = self.move(view)
        return view

    def try_again(self, hand, moves_left):
        """The id of a hand that is taken up near its end, and so is quick to judge."""
        given = len(self.get(f"/api/hands/{hand}")["moves"]) - moves_left
        view = self.turns(self.post("/api/practice", hand=hand, cards_played=given))
        return self.finish_hand(view)["sheet"][0]["hand_id"]

    def record(self, address):
        """Once the coach has caught up."""
        for hand in self.get(address)["unjudged"]:
            self.review(hand)
        shown = self.get(address)
        assert shown.pop("unjudged") == []
        return shown

    def review(self, hand, query=""):
        """As the page has it made."""
        while self.post(f"/api/hands/{hand}/verdicts{query}")["more"]:
            pass
        return self.get(f"/api/hands/{hand}/review{query}")


def old_shelf(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def holds(new, old):
    """A later release may add to an answer."""
    if isinstance(old, dict):
        return all(holds(new[key], it) for key, it in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old
