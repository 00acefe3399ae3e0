"""How long a card takes to reach the other three seats, with every table playing one a second."""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import tempfile
import time

import uvloop

from benchmarks.server.clients import Table, play_against_hard, seated_tables
from benchmarks.server.process import Running, serving
from benchmarks.server.stored_hands import store_hands


async def keep_pace(table: Table, start: float, seconds: int) -> list[float]:
    delays = []
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        delays.append(await table.play_card())
    return delays


async def peak_memory(server: Running, seconds: int) -> float:
    peak = 0.0
    for _ in range(seconds // 5 + 1):
        peak = max(peak, await asyncio.to_thread(server.megabytes))
        await asyncio.sleep(5)
    return peak


async def measure(server: Running, count: int, seconds: int, hard_tables: int) -> None:
    chance = random.Random(1)
    async with seated_tables(server.url, count) as tables, asyncio.TaskGroup() as group:
        rivals = [group.create_task(play_against_hard(server.url, 1)) for _ in range(hard_tables)]
        # Real tables are at different points of their hands.
        await asyncio.gather(*(table.play_cards(chance.randrange(52)) for table in tables))
        gc.disable()  # The generator's own pauses would be counted against the server.
        start, cpu = time.perf_counter() + 1, server.cpu_seconds()
        memory = asyncio.create_task(peak_memory(server, seconds))
        paced = await asyncio.gather(
            *(keep_pace(t, start + chance.random(), seconds) for t in tables)
        )
        elapsed, cpu = time.perf_counter() - start, server.cpu_seconds() - cpu
        delays = [delay * 1000 for delays in paced for delay in delays]
        centiles = statistics.quantiles(delays, n=100)
        print(f"{count} tables, {count * 4} sockets, {len(delays)} cards in {elapsed:.1f} s")
        print(
            f"median {centiles[49]:.1f} ms, 99% {centiles[98]:.1f} ms, slowest {max(delays):.1f} ms"
        )
        print(f"server: {await memory:.0f} MB at most, {cpu / elapsed:.0%} of a core")
        for rival in rivals:
            rival.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--stored-hands", type=int, default=1000, help="put in the database first")
    parser.add_argument("--hard-tables", type=int, default=0, help="solo tables beside them")
    parser.add_argument("--database", help="an empty one; by default, a temporary SQLite file")
    given = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    with tempfile.TemporaryDirectory(dir=".") as folder:
        database = given.database or f"sqlite:///{folder}/db"
        uvloop.run(store_hands(database, given.stored_hands))
        with serving(database) as server:
            uvloop.run(measure(server, given.tables, given.seconds, given.hard_tables))


if __name__ == "__main__":
    main()
