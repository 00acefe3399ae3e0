"""How much longer a bystander waits while one caller floods the server with slow work.

python -m benchmarks.server.floods [--only WORD] [--rounds 4] [--postgres]

Each flood has a new server, with the rate limits on. The bystander goes through the same requests
and the same cards in every round: first on the quiet server, and then while a process of its own
floods it. They share the flood's address, unless the flood is of many players. It uses only the
public API, so with another release's `src` on PYTHONPATH it measures that release.
"""

import argparse
import asyncio
import gc
import math
import multiprocessing
import os
import runpy
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.synchronize import Event
from pathlib import Path

import orjson
import uvloop

import whist
from benchmarks.server import flooding, watched
from benchmarks.server.clients import Seat, Table, new_session, seated_tables
from benchmarks.server.flooding import Record, fill
from benchmarks.server.process import Running, own_postgres, own_sqlite, serving

FLOODERS_HANDS, BYSTANDERS_HANDS = 5000, 300
LONGEST_FLOOD_SECONDS = 20
WARMING_ROUNDS = 4
THINKING_SECONDS = 0.02
DEAL, TRICKS = "4", 6
ANOTHER_ADDRESS = "203.0.113.7"
"""Only a name in a header, as a proxy gives it. Every request goes to loopback."""

Waits = dict[str, dict[int, list[float]]]
"""Seconds, by kind and then by round."""
Timed = Callable[[str, Awaitable[object]], Awaitable[None]]


@dataclass(frozen=True)
class Trial:
    flood: flooding.Flood
    also: dict[str, str] = field(default_factory=dict)
    """What else the bystander asks for, and at which address. If nothing, they ask for hints."""
    from_elsewhere: bool = False


def _both_ask(name: str, path: str, at_once: int = 6) -> Trial:
    return Trial(flooding.asking_for(path, at_once), {name: path})


TRIALS = {
    "500 hints, then hanging up": Trial(flooding.hints(hang_up=True)),
    "500 hints, kept waiting": Trial(flooding.hints(hang_up=False)),
    "50 Hard tables": Trial(flooding.hard_tables(players=1)),
    "50 Hard tables, as 50 players": Trial(flooding.hard_tables(players=50), from_elsewhere=True),
    "50 of Why?": _both_ask("Why?", "/api/tables/{table}/why", 50),
    "6 pages of history": _both_ask("History", "/api/me/history"),
    "Abandoned exports": Trial(flooding.abandoned_exports, {"Export": "/api/me/export"}),
    "6 PBN files": _both_ask("PBN", "/api/pbn?hands={hands}"),
    "6 of a drive's papers": Trial(flooding.score_cards, {"Cards": "/api/drives/{drive}/cards"}),
    "6 of Progress": _both_ask("Progress", "/api/me/progress"),
}


def store_tables(database: str, hands: list[int]) -> list[str]:
    """By the code in the measured release's own checkout, which knows its schema."""
    filler = Path(whist.__file__).parents[2] / "benchmarks" / "server" / "stored_hands.py"
    tokens: list[str] = uvloop.run(runpy.run_path(str(filler))["store_tables"](database, hands))
    return tokens


async def hold_a_drive(seat: Seat, people: int, hands: int) -> str:
    drive = (await seat.post("/api/drives", kind="progressive", hands=hands, cards="real"))["id"]
    steps: list[dict[str, object]] = [
        {"type": "add", "names": [f"Player {number}" for number in range(people)]},
        {"type": "start"},
    ]
    for hand in range(1, hands + 1):
        steps += [{"type": "move_on"}] if hand > 1 else []
        steps += [
            {"type": "score", "hand": hand, "table": table, "north_south": 3 + (hand + table) % 8}
            for table in range(1, people // 4 + 1)
        ]
    for number, step in enumerate(steps):
        await seat.post(f"/api/drives/{drive}/actions", id=str(number), **step)
    return str(drive)


async def record_of(url: str, token: str, people_at_drive: int) -> Record:
    async with new_session(url) as session:
        seat = Seat(session, token)
        latest = orjson.loads(await seat.get("/api/me/history?limit=100"))["hands"]
        drive = await hold_a_drive(seat, people_at_drive, hands=24)
        return Record(token, [hand["id"] for hand in latest], drive)


def flood(title: str, url: str, record: Record, begun: Event) -> None:
    async def for_a_while() -> None:
        trial = TRIALS[title]
        async with new_session(url) as session:
            if trial.from_elsewhere:
                session.headers["x-forwarded-for"] = ANOTHER_ADDRESS
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    trial.flood(session, record, begun.set), 3 * LONGEST_FLOOD_SECONDS
                )

    os.nice(10)  # A real flood is sent by another machine.
    uvloop.run(for_a_while())


@asynccontextmanager
async def under_flood(title: str, url: str, record: Record) -> AsyncIterator[None]:
    context = multiprocessing.get_context("spawn")
    begun = context.Event()
    process = context.Process(target=flood, args=(title, url, record, begun))
    process.start()
    try:
        await asyncio.to_thread(begun.wait, LONGEST_FLOOD_SECONDS)
        yield
        if not (begun.is_set() and process.is_alive()):
            raise RuntimeError(f"The flood of {title} did not last.")
    finally:
        process.kill()
        process.join()


class Bystander:
    """Keeps each kind of wait, round by round."""

    def __init__(self, seat: Seat, friends: Table, also: dict[str, Callable[[], Awaitable[bytes]]]):
        self._seat, self._friends, self._also = seat, friends, also
        self._waits: Waits = {}

    async def rounds(self, count: int) -> Waits:
        """If they take too long, the last wait is counted as far as it had gone."""
        self._waits = {}
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_FLOOD_SECONDS):
                for number in range(count):
                    await self._round(partial(self._timed, number))
        return self._waits

    async def _timed(self, number: int, name: str, work: Awaitable[object]) -> None:
        start = time.perf_counter()
        try:
            await work
        finally:
            seconds = time.perf_counter() - start
            self._waits.setdefault(name, {}).setdefault(number, []).append(seconds)
        await asyncio.sleep(THINKING_SECONDS)

    async def _round(self, timed: Timed) -> None:
        for _ in range(13):
            await timed("A friend's card", self._friends.play_card())
        for name, request in self._also.items():
            await timed(name, request())
        await self._against_hard(timed)

    async def _against_hard(self, timed: Timed) -> None:
        """Its reply runs from playing a card until it is one's turn again."""
        seat = self._seat.afresh()
        table = (await seat.post("/api/tables", mode="solo", level="hard", deal=DEAL))["id"]
        listening = asyncio.create_task(seat.listen(table))

        async def own_turn(version: int) -> None:
            await seat.sees(version)
            while not seat.view["legal"]:
                await seat.sees(seat.view["version"] + 1)

        async def play() -> None:
            await own_turn(await seat.act(table, "play", card=seat.view["legal"][0]))

        try:
            await own_turn(1)
            for _ in range(TRICKS):
                await timed("Hard's reply", play())
                if not self._also:
                    await timed("Hint", seat.post(f"/api/tables/{table}/hint"))
        finally:
            listening.cancel()


async def longest_pause(url: str) -> str:
    async with new_session(url) as session, session.get(watched.PATH) as reply:
        by_the_clock, at_work = orjson.loads(await reply.read())
    return f"{by_the_clock * 1000:.0f} ms ({at_work * 1000:.0f})"


async def try_out(title: str, server: Running, flooder: Record, own: Record, rounds: int) -> None:
    async with new_session(server.url) as session, seated_tables([server.url], 1) as (friends,):
        get = Seat(session, own.token).get
        also = {name: partial(get, fill(path, own)) for name, path in TRIALS[title].also.items()}
        bystander = Bystander(await Seat.new(session), friends, also)
        # Until every worker that they need has started, or the usual wait would flatter the ratio.
        await bystander.rounds(WARMING_ROUNDS)
        usual = await bystander.rounds(rounds)
        async with under_flood(title, server.url, flooder):
            await longest_pause(server.url)
            # Time for the flood to fill every queue, and to use up what is allowed as a burst.
            await asyncio.sleep(3)
            flooded = await bystander.rounds(rounds)
        await asyncio.sleep(1)
        before = server.cpu_seconds()
        await asyncio.sleep(1)
        afterwards, pause = server.cpu_seconds() - before, await longest_pause(server.url)
    about_the_flood = f"{pause} | {afterwards:.0%}"
    for name in usual:
        waits = compared(usual[name], flooded.get(name, {}))
        print(f"| {title} | {name} | {waits} | {about_the_flood} |", flush=True)
        title, about_the_flood = "", " | "


def compared(usual: dict[int, list[float]], flooded: dict[int, list[float]]) -> str:
    """The means, and their ratio with its standard error over the rounds, if all were finished."""
    quiet, busy = ([statistics.fmean(it) for it in each.values()] for each in (usual, flooded))
    before = statistics.fmean(quiet)
    if not busy:
        return f"{before * 1000:.1f} ms | Never reached | "
    during = statistics.fmean(busy)
    ratio = f"about {during / before:.0f}, cut short"
    if len(busy) > 1 and [*map(len, usual.values())] == [*map(len, flooded.values())]:
        spread = (statistics.stdev(it) / statistics.fmean(it) for it in (quiet, busy))
        error = during / before * math.hypot(*spread) / len(busy) ** 0.5
        ratio = f"{during / before:.2f} ± {error:.2f}"
    return f"{before * 1000:.1f} ms | {during * 1000:.1f} ms | {ratio}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", default=[""], help="floods with any of these words")
    parser.add_argument("--rounds", type=int, default=4, choices=range(2, 21), metavar="2..20")
    parser.add_argument("--postgres", action="store_true", help="start one, in place of SQLite")
    given = parser.parse_args()
    with ExitStack() as stack:
        enter = stack.enter_context
        database = enter(own_postgres()).url if given.postgres else enter(own_sqlite())
        tokens = store_tables(database, [FLOODERS_HANDS, BYSTANDERS_HANDS])
        with serving(database) as server:
            flooder = uvloop.run(record_of(server.url, tokens[0], people_at_drive=200))
            own = uvloop.run(record_of(server.url, tokens[1], people_at_drive=24))
        gc.freeze()
        print(
            "| Flood | Wait | Usual | Under flood | Ratio | Longest pause (CPU) | CPU afterwards |"
        )
        print("|---|---|--:|--:|--:|--:|--:|")
        for title in (it for it in TRIALS if any(word in it for word in given.only)):
            # Judging ahead would stop under a flood of cards, and flatter the comparison.
            with serving(database, True, watched.__name__, "--no-judge-ahead") as server:
                uvloop.run(try_out(title, server, flooder, own, given.rounds))


if __name__ == "__main__":
    main()
