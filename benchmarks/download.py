"""A download's size, and the wait after a double click.

    python -m benchmarks.download dist/Whist-linux.zip [--starts N]

Each wait runs from starting the program until it asks a browser to open the game, and the home page
has been fetched. The browser's own start is not counted. A first start makes the database.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from tests.support.client import HTTP
from tests.support.download import unpacked
from whist.games.arena.match import standard_error


def double_click(computer):
    """The process, and the seconds."""
    began = time.perf_counter()
    whist = computer.start()
    address, _ = computer.opened()
    assert "<title>" in HTTP.get(address).text
    return whist, time.perf_counter() - began


def waits(computer):
    computer.forget_its_games()
    for start in ("First start", "Later start"):
        whist, wait = double_click(computer)
        yield start, wait
        if start == "Later start":
            second, wait = double_click(computer)
            yield "While it runs", wait
            second.wait(60)
        whist.kill()
        whist.wait()


def summary(seconds):
    return f"{fmean(seconds):.2f} ± {standard_error(seconds):.2f} s, at most {max(seconds):.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("download", type=Path)
    parser.add_argument("--starts", type=int, default=5)
    options = parser.parse_args()
    found = defaultdict(list)
    with unpacked(options.download.resolve()) as (computer, folder):
        size = sum(path.lstat().st_size for path in folder.rglob("*") if path.is_file())
        print(f"{options.download.stat().st_size / 1e6:.1f} MB, and {size / 1e6:.0f} MB unzipped")
        for _ in range(options.starts):
            for start, wait in waits(computer):
                found[start].append(wait)
    for start, seconds in found.items():
        print(f"{start}: {summary(seconds)}")


if __name__ == "__main__":
    main()
