"""Four people at a table, each with a socket, posting their cards over HTTP."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import aiohttp
import orjson

_ACTION_IDS = itertools.count()


class Seat:
    def __init__(self, session: aiohttp.ClientSession, token: str) -> None:
        self._session = session
        self.token = token
        self._headers = {"authorization": f"Bearer {token}"}
        self.view: dict[str, Any] = {"version": 0}
        self.seen_at = 0.0
        self._changed = asyncio.Event()

    @classmethod
    async def new(cls, session: aiohttp.ClientSession) -> "Seat":
        async with session.post("/api/players", json={"name": "Benchmark"}) as reply:
            return cls(session, (await reply.json())["token"])

    def afresh(self) -> "Seat":
        """The same person, for another table."""
        return Seat(self._session, self.token)

    async def get(self, path: str) -> bytes:
        async with self._session.get(path, headers=self._headers) as reply:
            reply.raise_for_status()
            return await reply.read()

    async def post(self, path: str, **body: object) -> dict[str, Any]:
        async with self._session.post(
            path, data=orjson.dumps(body), headers=self._headers
        ) as reply:
            reply.raise_for_status()
            answer: dict[str, Any] = orjson.loads(await reply.read())
            return answer

    async def act(self, table: str, kind: str, **fields: object) -> int:
        path = f"/api/tables/{table}/actions"
        return int(
            (await self.post(path, id=str(next(_ACTION_IDS)), type=kind, **fields))["version"]
        )

    async def listen(self, table: str) -> None:
        path = f"/api/tables/{table}/live"
        async with self._session.ws_connect(path, headers=self._headers) as socket:
            async for message in socket:
                view = orjson.loads(message.data)["view"]
                if view["version"] > self.view["version"]:
                    self.seen_at = time.perf_counter()
                self.view = view
                self._changed.set()
        raise ConnectionError("The server closed a socket.")

    async def sees(self, version: int) -> None:
        while self.view["version"] < version:
            self._changed.clear()
            await self._changed.wait()


class Table:
    def __init__(self, table_id: str, seats: dict[str, Seat]) -> None:
        self.id = table_id
        self.seats = seats

    async def all_see(self, version: int) -> None:
        for seat in self.seats.values():
            await seat.sees(version)

    async def play_card(self) -> float:
        """Play one card. Returns the seconds until the last of the other three seats had it."""
        if self.seats["N"].view["turn"] is None:
            versions = [await seat.act(self.id, "next_hand") for seat in self.seats.values()]
            await self.all_see(versions[-1])
        player = self.seats[self.seats["N"].view["turn"]]
        sent = time.perf_counter()
        await self.all_see(await player.act(self.id, "play", card=player.view["legal"][0]))
        return max(seat.seen_at for seat in self.seats.values() if seat is not player) - sent

    async def play_cards(self, count: int) -> None:
        for _ in range(count):
            await self.play_card()


async def play_against_hard(url: str, pause: float) -> None:
    async with aiohttp.ClientSession(url) as session:
        await keep_playing_hard(await Seat.new(session), pause)


async def keep_playing_hard(person: Seat, pause: float) -> None:
    """One person at a solo table, game after game, until cancelled."""
    async with asyncio.TaskGroup() as group:
        table = (await person.post("/api/tables", mode="solo", level="hard"))["id"]
        group.create_task(person.listen(table))
        version = 1
        while True:
            await person.sees(version)
            if person.view["legal"]:
                await asyncio.sleep(pause)
                version = await person.act(table, "play", card=person.view["legal"][0])
            elif person.view["turn"] is None:
                version = await person.act(table, "next_hand")
            else:
                version = person.view["version"] + 1


@asynccontextmanager
async def seated_tables(urls: list[str], count: int) -> AsyncIterator[list[Table]]:
    """Tables at which play has started. A socket or request that fails ends the benchmark.

    Each table's seats are spread over all the servers, which is the hardest case for them.
    """
    listeners: list[asyncio.Task[None]] = []

    async def seat_table(sessions: list[aiohttp.ClientSession], group: asyncio.TaskGroup) -> Table:
        spread = zip("NESW", itertools.cycle(sessions))
        seats = {letter: await Seat.new(session) for letter, session in spread}
        table = Table((await seats["N"].post("/api/tables", mode="friends"))["id"], seats)
        for letter, seat in seats.items():
            await seat.act(table.id, "sit", seat=letter)
            listeners.append(group.create_task(seat.listen(table.id)))
        await table.all_see(await seats["N"].act(table.id, "start"))
        return table

    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        sessions = [await stack.enter_async_context(new_session(url)) for url in urls]
        yield [await seat_table(sessions, group) for _ in range(count)]
        for listener in listeners:
            listener.cancel()


def new_session(url: str) -> aiohttp.ClientSession:
    connections = aiohttp.TCPConnector(limit=0, keepalive_timeout=60)
    jar = aiohttp.DummyCookieJar()
    return aiohttp.ClientSession(url, connector=connections, cookie_jar=jar, middlewares=[_persist])


async def _persist(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A request that is past a limit is sent again, so that the refusal counts as a wait."""
    while (reply := await send(request)).status == 429:
        reply.release()
        await asyncio.sleep(0.05)
    return reply
