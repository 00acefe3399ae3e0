"""Server CPU for each card, ours (stored on disk) beside boardgame.io's (stored nowhere)."""

import argparse
import asyncio
import statistics
import subprocess
from pathlib import Path

import uvloop

from benchmarks.server.clients import seated_tables
from benchmarks.server.process import Running, own_sqlite, serving

PEER = Path(__file__).parent / "peer" / "driver.js"
WARM_UP_TABLES = 30


async def one_hand(server: Running, count: int) -> float:
    """Milliseconds of CPU a card, while every table plays one hand as fast as it can."""
    async with seated_tables([server.url], count) as tables:
        before = server.cpu_seconds()
        await asyncio.gather(*(table.play_cards(52) for table in tables))
        return (server.cpu_seconds() - before) * 1000 / (count * 52)


def ours(tables: int) -> float:
    with own_sqlite() as database, serving(database) as server:
        uvloop.run(one_hand(server, WARM_UP_TABLES))
        return uvloop.run(one_hand(server, tables))


def peers(tables: int, driver: Path) -> float:
    return float(subprocess.check_output(["node", driver, str(tables)], timeout=300))


def summary(values: list[float]) -> str:
    return f"{statistics.fmean(values):.3f} ± {statistics.stdev(values) / len(values) ** 0.5:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=5, choices=range(2, 101), metavar="N")
    parser.add_argument("--peer", type=Path, default=PEER, help="the peer's driver")
    given = parser.parse_args()
    # Turn about, so that a change in the machine's speed touches both alike.
    rounds = [(ours(given.tables), peers(given.tables, given.peer)) for _ in range(given.rounds)]
    print(f"Whist         {summary([whist for whist, _ in rounds])} ms a card")
    print(f"boardgame.io  {summary([peer for _, peer in rounds])} ms a card")
    print(f"ratio         {summary([whist / peer for whist, peer in rounds])}")


if __name__ == "__main__":
    main()
