"""A drive on screens with everyone behind one address, and the rate limits on.

python -m benchmarks.server.drive [--people 200] [--hands 6] [--kind duplicate] [--postgres]

Each person does what the page does: keeps a socket to the drive, and on hearing of a new table,
fetches it and then opens its socket. They play as fast as they can. Any refusal ends the benchmark.
The times run from just before the last `ready` is posted until the last person has their cards, and
until the last has the first view on their table's socket.
"""

import argparse
import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable
from contextlib import ExitStack, aclosing
from itertools import count
from statistics import median
from typing import Any, NamedTuple

import aiohttp
import orjson

from benchmarks.server.process import Running, own_postgres, own_sqlite, serving


class Change(NamedTuple):
    """Seconds, for one change of tables."""

    dealt: float
    connected: float
    server_cpu: float


class Guest:
    def __init__(self, session: aiohttp.ClientSession, token: str) -> None:
        self._session, self._ids = session, count()
        self._headers = {"authorization": f"Bearer {token}"}
        self.connected, self.may_play, self.finished = (asyncio.Event() for _ in range(3))
        self.dealt_at = self.connected_at = 0.0

    async def post(self, path: str, **body: object) -> Any:
        return await self._ask("POST", path, orjson.dumps({"id": str(next(self._ids)), **body}))

    async def _ask(self, method: str, path: str, body: bytes | None = None) -> Any:
        headers = {**self._headers, "content-type": "application/json"}
        async with self._session.request(method, path, data=body, headers=headers) as reply:
            answer = await reply.read()
        if reply.status != 200:
            raise RuntimeError(f"Refused: {answer.decode()}")
        return orjson.loads(answer)

    async def _views(self, path: str) -> AsyncGenerator[Any, None]:
        async with self._session.ws_connect(f"{path}/live", headers=self._headers) as socket:
            async for message in socket:
                heard = orjson.loads(message.data)
                if heard["type"] != "view":
                    raise RuntimeError(f"Refused: {heard}")
                yield heard["view"]
        raise RuntimeError(f"The server hung up on {path}.")

    async def follow(self, drive: str) -> None:
        table = None
        async with aclosing(self._views(drive)) as views, asyncio.TaskGroup() as tables:
            async for view in views:
                if view["phase"] == "over":
                    return
                if view["table"] != table:
                    table = view["table"]
                    tables.create_task(self._play(f"/api/tables/{table}"))

    async def _play(self, table: str) -> None:
        await self._ask("GET", table)
        self.dealt_at, played = time.perf_counter(), None
        async with aclosing(self._views(table)) as views:
            async for view in views:
                if not self.connected.is_set():
                    self.connected_at = time.perf_counter()
                    self.connected.set()
                if view["turn"] is None:
                    break
                if view["legal"] and view["moves_made"] != played:
                    played = view["moves_made"]
                    await self.may_play.wait()
                    await self.post(f"{table}/actions", type="play", card=view["legal"][0])
        self.finished.set()


async def evening(server: Running, people: int, hands: int, kind: str) -> list[Change]:
    connections, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(server.url, connector=connections, cookie_jar=jar) as session:
        tokens = [await Guest(session, "").post("/api/players") for _ in range(people + 1)]
        chair, *guests = [Guest(session, made["token"]) for made in tokens]
        made = await chair.post("/api/drives", kind=kind, hands=hands, cards="screen")
        drive, changes = f"/api/drives/{made['id']}", []
        actions = f"{drive}/actions"
        async with asyncio.TaskGroup() as group:
            group.create_task(chair.follow(drive))
            for number, guest in enumerate(guests):
                await guest.post(actions, type="join", name=f"Player {number}")
                group.create_task(guest.follow(drive))
            await _change_tables(server, guests, chair.post(actions, type="start"))
            for _ in range(hands - 1):
                for guest in guests:
                    await guest.finished.wait()
                await asyncio.gather(*(guest.post(actions, type="ready") for guest in guests[1:]))
                last_ready = guests[0].post(actions, type="ready")
                changes.append(await _change_tables(server, guests, last_ready))
        return changes


async def _change_tables(server: Running, guests: list[Guest], last_word: Awaitable[Any]) -> Change:
    """People look at their cards before they play, so nobody plays until all are seated."""
    for guest in guests:
        for event in (guest.connected, guest.may_play, guest.finished):
            event.clear()
    cpu_before, sent = server.cpu_seconds(), time.perf_counter()
    await last_word
    for guest in guests:
        await guest.connected.wait()
    cpu = server.cpu_seconds() - cpu_before
    for guest in guests:
        guest.may_play.set()
    dealt, connected = max(it.dealt_at for it in guests), max(it.connected_at for it in guests)
    return Change(dealt - sent, connected - sent, cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--hands", type=int, default=6, choices=range(2, 61), metavar="2..60")
    parser.add_argument("--kind", default="progressive")
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    with ExitStack() as stack:
        enter = stack.enter_context
        database = enter(own_postgres()).url if asked.postgres else enter(own_sqlite())
        server = enter(serving(database, rate_limit=True))
        changes = asyncio.run(evening(server, asked.people, asked.hands, asked.kind))
    print(f"Nobody was refused. Over {len(changes)} changes of tables:")
    titles = ("All have their cards", "All have a socket", "Server's CPU")
    for title, seconds in zip(titles, zip(*changes, strict=True), strict=True):
        print(f"{title:21} median {median(seconds):.2f} s, most {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
