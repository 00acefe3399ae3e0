"""What a table costs to open after a restart, by its age, and how long it holds up the others.

The server's parts run in this process, so that every pause of their event loop is seen.
"""

import argparse
import asyncio
import gc
import statistics
import time
from contextlib import ExitStack
from typing import NamedTuple

import uvloop
from sqlalchemy import delete

from benchmarks.server.process import own_postgres, own_sqlite
from benchmarks.server.stored_hands import store_tables
from whist.service.club import Club
from whist.store import schema
from whist.store.opening import open_database
from whist.web.server import collect_garbage_seldom

AGES = (10, 12, 1000, 1002)
"""In hands. Of each pair, the first ends soon after a snapshot, and the second just before one."""
CALLERS = 8


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    longest_pause: float


async def open_once(url: str, table_id: str, warm_up: str, with_snapshot: bool) -> Cost:
    database = await open_database(url)
    club = Club(database, "benchmark", "secret")
    await club.ledger.get(warm_up)
    if not with_snapshot:
        own = schema.snapshots.c.table_id == table_id
        await database.write(lambda it: it.execute(delete(schema.snapshots).where(own)))
    gc.collect()
    collect_garbage_seldom()

    start, cpu = time.perf_counter(), time.process_time()
    opening = asyncio.gather(*(club.ledger.get(table_id) for _ in range(CALLERS)))
    longest = 0.0
    while not opening.done():
        asleep = time.perf_counter()
        await asyncio.wait([opening], timeout=0.001)
        longest = max(longest, time.perf_counter() - asleep)
    cost = Cost(time.perf_counter() - start, time.process_time() - cpu, longest)
    opening.result()
    await club.stop()
    return cost


def report(name: str, costs: list[Cost]) -> None:
    wait = statistics.median(cost.seconds for cost in costs) * 1000
    cpu = statistics.median(cost.cpu_seconds for cost in costs) * 1000
    pause = max(cost.longest_pause for cost in costs) * 1000
    print(f"{name:32} opens in {wait:7.1f} ms, CPU {cpu:7.1f} ms, longest pause {pause:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--postgres", action="store_true", help="start one, in place of SQLite")
    given = parser.parse_args()
    with ExitStack() as stack:
        if given.postgres:
            url = stack.enter_context(own_postgres()).url
        else:
            url = stack.enter_context(own_sqlite())
        warm_up, *tables = uvloop.run(store_tables(url, [3, *AGES]))
        for with_snapshot in (True, False):
            for hands, table in zip(AGES, tables, strict=True):
                costs = [
                    uvloop.run(open_once(url, table, warm_up, with_snapshot))
                    for _ in range(given.rounds)
                ]
                report(f"{hands} hands" + ("" if with_snapshot else ", with no snapshot"), costs)


if __name__ == "__main__":
    main()
