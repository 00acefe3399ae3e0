"""The floods: what one caller does to keep a server busy. Each goes on until it is cancelled."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import aiohttp
import orjson

from benchmarks.server.clients import Seat, keep_playing_hard

_SLOW_HINT_SECONDS = 0.05
_WAVE_SECONDS = 3
"""500 requests so often keep within an address's allowance."""


@dataclass(frozen=True)
class Record:
    """What a player has in the database."""

    token: str
    hand_ids: list[str]
    """Those of the latest, as many as one PBN file may hold."""
    drive: str


Flood = Callable[[aiohttp.ClientSession, Record, Callable[[], None]], Awaitable[None]]
"""It calls the last of these once it is ready, and begins."""


async def _again_and_again(count: int, request: Callable[[], Awaitable[object]]) -> None:
    async def repeat() -> None:
        while True:
            await request()

    async with asyncio.TaskGroup() as group:
        for _ in range(count):
            group.create_task(repeat())


def asking_for(path: str, at_once: int = 6) -> Flood:
    async def flood(
        session: aiohttp.ClientSession, record: Record, begin: Callable[[], None]
    ) -> None:
        begin()
        await _again_and_again(
            at_once, partial(Seat(session, record.token).get, fill(path, record))
        )

    return flood


def fill(path: str, record: Record) -> str:
    """A stored player's token is their table's id."""
    return path.format(table=record.token, hands=",".join(record.hand_ids), drive=record.drive)


async def _slow_hint(seat: Seat) -> str:
    """Play on until Hint has to think. Returns the address at which to ask it again."""
    for deal in range(1, 100):
        view = await seat.post("/api/tables", mode="solo", deal=str(deal))
        table = f"/api/tables/{view['id']}"
        while (view := orjson.loads(await seat.get(table)))["turn"]:
            if view["legal"]:
                if await _is_slow(seat, f"{table}/hint"):
                    return f"{table}/hint"
                await seat.act(view["id"], "play", card=view["legal"][0])
            await asyncio.sleep(0.01)
    raise RuntimeError("Every hint was quick.")


async def _is_slow(seat: Seat, path: str) -> bool:
    """Every time, since any request can be slow once."""
    for _ in range(5):
        asked = time.perf_counter()
        await seat.post(path)
        if time.perf_counter() - asked < _SLOW_HINT_SECONDS:
            return False
    return True


async def _send_and_hang_up(session: aiohttp.ClientSession, seat: Seat, path: str) -> None:
    """On plain sockets, so that every request is sure to have been sent first."""
    async with session.get("/healthz") as reply:
        host, port = reply.url.host, reply.url.port
    request = f"POST {path} HTTP/1.1\r\nHost: {host}\r\nAuthorization: Bearer {seat.token}\r\n\r\n"
    lines = [(await asyncio.open_connection(host, port))[1] for _ in range(500)]
    for line in lines:
        line.write(request.encode())
    await asyncio.sleep(0.5)
    for line in lines:
        line.close()


def hints(hang_up: bool) -> Flood:
    async def flood(
        session: aiohttp.ClientSession, record: Record, begin: Callable[[], None]
    ) -> None:
        seat = await Seat.new(session)
        path = await _slow_hint(seat)
        begin()
        while hang_up:
            await _send_and_hang_up(session, seat, path)
            await asyncio.sleep(_WAVE_SECONDS)
        await _again_and_again(500, partial(seat.post, path))

    return flood


def hard_tables(players: int) -> Flood:
    async def flood(
        session: aiohttp.ClientSession, record: Record, begin: Callable[[], None]
    ) -> None:
        tokens = [(await Seat.new(session)).token for _ in range(players)]
        async with asyncio.TaskGroup() as group:
            for token in itertools.islice(itertools.cycle(tokens), 50):
                group.create_task(keep_playing_hard(Seat(session, token), pause=0))
            begin()

    return flood


async def abandoned_exports(
    session: aiohttp.ClientSession, record: Record, begin: Callable[[], None]
) -> None:
    """As many as the allowance of files lets through."""

    async def abandon() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(Seat(session, record.token).get("/api/me/export"), 1)

    begin()
    await _again_and_again(2, abandon)


async def score_cards(
    session: aiohttp.ClientSession, record: Record, begin: Callable[[], None]
) -> None:
    """A score is corrected now and then, so that the cards must be worked out again."""
    seat, drive = Seat(session, record.token), f"/api/drives/{record.drive}"

    async def correct() -> None:
        for number, tricks in enumerate(itertools.cycle((6, 7))):
            score = {"hand": 1, "table": 1, "north_south": tricks}
            await seat.post(f"{drive}/actions", id=f"correction {number}", type="score", **score)
            await asyncio.sleep(1)

    await seat.get(drive)
    begin()
    papers = (partial(seat.get, f"{drive}/{paper}") for paper in ("cards", "results.csv"))
    await asyncio.gather(correct(), *(_again_and_again(3, paper) for paper in papers))
