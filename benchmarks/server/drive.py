"""A drive on screens with everyone behind one address, and the rate limits on.

python -m benchmarks.server.drive [--people 200] [--hands 4] [--kind duplicate] [--postgres]

Each person keeps a socket to the drive and one to their table, as the page does, and plays as fast
as they can. Any refusal ends the benchmark. The time runs from just before the last `ready` is
posted until the last person has the first view of their next table.
"""

import argparse
import asyncio
import time
from contextlib import ExitStack
from itertools import count
from typing import Any

import aiohttp
import orjson

from benchmarks.server.process import own_postgres, own_sqlite, serving


class Guest:
    def __init__(self, session: aiohttp.ClientSession, token: str) -> None:
        self._session, self._ids = session, count()
        self._headers = {"authorization": f"Bearer {token}"}
        self.finished = asyncio.Event()
        self.seated_at = 0.0

    async def post(self, path: str, **body: object) -> Any:
        sent = orjson.dumps({"id": str(next(self._ids)), **body})
        async with self._session.post(path, data=sent, headers=self._headers) as reply:
            answer = await reply.read()
        if reply.status != 200:
            raise RuntimeError(f"Refused: {answer.decode()}")
        return orjson.loads(answer)

    async def views(self, path: str) -> Any:
        async with self._session.ws_connect(f"{path}/live", headers=self._headers) as socket:
            async for message in socket:
                heard = orjson.loads(message.data)
                if heard["type"] != "view":
                    raise RuntimeError(f"Refused: {heard}")
                yield heard["view"]

    async def follow(self, drive: str) -> None:
        table = None
        async for view in self.views(drive):
            if view["phase"] == "over":
                return
            if view["table"] != table:
                table = view["table"]
                await self._play(f"/api/tables/{table}")

    async def _play(self, table: str) -> None:
        self.seated_at, played = 0.0, None
        async for view in self.views(table):
            self.seated_at = self.seated_at or time.perf_counter()
            if view["turn"] is None:
                self.finished.set()
                return
            if view["legal"] and view["moves_made"] != played:
                played = view["moves_made"]
                await self.everyone_seated.wait()
                await self.post(f"{table}/actions", type="play", card=view["legal"][0])

    everyone_seated = asyncio.Event()
    """People look at their cards before they play, so no card competes with the seating."""


async def evening(url: str, people: int, hands: int, kind: str) -> list[float]:
    connections = aiohttp.TCPConnector(limit=0)
    jar = aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(url, connector=connections, cookie_jar=jar) as session:
        tokens = [await Guest(session, "").post("/api/players") for _ in range(people + 1)]
        chair, *guests = [Guest(session, made["token"]) for made in tokens]
        made = await chair.post("/api/drives", kind=kind, hands=hands, cards="screen")
        drive, waits = f"/api/drives/{made['id']}", []
        async with asyncio.TaskGroup() as group:
            for number, guest in enumerate(guests):
                await guest.post(f"{drive}/actions", type="join", name=f"Player {number}")
                group.create_task(guest.follow(drive))
            await _change_tables(guests, chair.post(f"{drive}/actions", type="start"))
            for _ in range(hands - 1):
                for guest in guests:
                    await guest.finished.wait()
                await asyncio.gather(
                    *(it.post(f"{drive}/actions", type="ready") for it in guests[1:])
                )
                waits.append(
                    await _change_tables(guests, guests[0].post(f"{drive}/actions", type="ready"))
                )
        return waits


async def _change_tables(guests: list[Guest], last_word: Any) -> float:
    Guest.everyone_seated.clear()
    for guest in guests:
        guest.finished.clear()
    sent = time.perf_counter()
    await last_word
    while any(guest.seated_at < sent for guest in guests):
        await asyncio.sleep(0.01)
    wait = max(guest.seated_at for guest in guests) - sent
    Guest.everyone_seated.set()
    return wait


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--hands", type=int, default=4)
    parser.add_argument("--kind", default="progressive")
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    with ExitStack() as stack:
        enter = stack.enter_context
        database = enter(own_postgres()).url if asked.postgres else enter(own_sqlite())
        server = enter(serving(database, rate_limit=True))
        waits = asyncio.run(evening(server.url, asked.people, asked.hands, asked.kind))
    print("Nobody was refused. Seconds until all had their next table:")
    print(", ".join(f"{wait:.2f}" for wait in waits))


if __name__ == "__main__":
    main()
