"""How long a card takes to reach the other three seats, with every table playing one a second."""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import time
from contextlib import ExitStack

import uvloop

from benchmarks.server.clients import Table, play_against_hard, seated_tables
from benchmarks.server.process import Running, own_postgres, own_sqlite, serving
from benchmarks.server.stored_hands import store_tables


async def keep_pace(table: Table, start: float, seconds: int) -> list[float]:
    delays = []
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        delays.append(await table.play_card())
    return delays


async def peak_memory(servers: list[Running], seconds: int) -> float:
    peak = 0.0
    for _ in range(seconds // 5 + 1):
        peak = max(peak, sum([await asyncio.to_thread(server.megabytes) for server in servers]))
        await asyncio.sleep(5)
    return peak


def cpu_seconds(servers: list[Running], postgres: Running | None) -> dict[str, float]:
    used = {"servers": sum(server.cpu_seconds() for server in servers)}
    if postgres:
        used["PostgreSQL"] = postgres.cpu_seconds()
    return used | {"load generator": time.process_time()}


async def measure(
    servers: list[Running], postgres: Running | None, count: int, seconds: int, hard_tables: int
) -> None:
    chance, urls = random.Random(1), [server.url for server in servers]
    async with seated_tables(urls, count) as tables, asyncio.TaskGroup() as group:
        rivals = [group.create_task(play_against_hard(urls[0], 1)) for _ in range(hard_tables)]
        # Real tables are at different points of their hands.
        await asyncio.gather(*(table.play_cards(chance.randrange(52)) for table in tables))
        gc.disable()  # The generator's own pauses would be counted against the server.
        start, before = time.perf_counter() + 1, cpu_seconds(servers, postgres)
        memory = asyncio.create_task(peak_memory(servers, seconds))
        paced = await asyncio.gather(
            *(keep_pace(t, start + chance.random(), seconds) for t in tables)
        )
        elapsed, after = time.perf_counter() - start, cpu_seconds(servers, postgres)
        delays = [delay * 1000 for delays in paced for delay in delays]
        centiles = statistics.quantiles(delays, n=100)
        print(f"{count} tables, {count * 4} sockets, {len(delays)} cards in {elapsed:.1f} s")
        print(
            f"median {centiles[49]:.1f} ms, 99% {centiles[98]:.1f} ms, slowest {max(delays):.1f} ms"
        )
        for name in after:
            cpu = after[name] - before[name]
            print(
                f"{name}: {cpu / elapsed:.0%} of a core, {cpu * 1000 / len(delays):.2f} ms a card"
            )
        print(f"servers' memory: {await memory:.0f} MB at most")
        for rival in rivals:
            rival.cancel()


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--stored-hands", type=int, default=1000, help="put in the database first")
    parser.add_argument("--hard-tables", type=int, default=0, help="solo tables beside them")
    parser.add_argument("--servers", type=int, default=1, choices=range(1, 5))
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--database", help="an empty one; by default, a temporary SQLite file")
    which.add_argument("--postgres", action="store_true", help="start one on loopback")
    given = parser.parse_args()
    if given.servers > 1 and not (given.postgres or given.database):
        parser.error("several servers need --postgres")
    return given


def main() -> None:
    given = arguments()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    with ExitStack() as stack:
        postgres = stack.enter_context(own_postgres()) if given.postgres else None
        database = postgres.url if postgres else given.database or stack.enter_context(own_sqlite())
        uvloop.run(store_tables(database, [1] * given.stored_hands))
        servers = [stack.enter_context(serving(database)) for _ in range(given.servers)]
        uvloop.run(measure(servers, postgres, given.tables, given.seconds, given.hard_tables))


if __name__ == "__main__":
    main()
