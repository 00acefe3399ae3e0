"""How often "Am I getting better?" is right: python -m benchmarks.improvement [RUNS] [--tuning]

Each person's hands are drawn from those that `benchmarks.record_losses` recorded, and the person
looks after every one. The test was tuned on the first half of them, so this reports on the second.
"""

import argparse
from collections.abc import Callable
from functools import partial
from math import sqrt
from random import Random

from tests.coach import looks
from whist.games import GAMES


def share(happens: Callable[[Random], bool], runs: int) -> str:
    rate = sum(happens(Random(run)) for run in range(runs)) / runs
    return f"{100 * rate:.1f}% ± {100 * sqrt(rate * (1 - rate) / runs):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=1000)
    parser.add_argument("--tuning", action="store_true", help="use the first half")
    asked = parser.parse_args()
    print("Game | Hands of each | Told, after 30 | After 100 | Misled: Easy | Normal | In 200")
    for variant in GAMES.values():
        pool = looks.recorded(variant.name, looks.TUNING if asked.tuning else looks.REPORTING)
        people = [
            partial(looks.is_told, pool),
            partial(looks.is_told, pool, earlier=100),
            partial(looks.is_misled, pool["easy"]),
            partial(looks.is_misled, pool["normal"]),
            partial(looks.is_misled, pool["normal"], hands=200),
        ]
        shares = [share(each, asked.runs) for each in people]
        print(variant.title, len(pool["easy"]), *shares, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
