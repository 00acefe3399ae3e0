"""Writes the puzzles' files: python -m mining positions|tips|check

positions  Plays hands, and keeps the positions in which one card wins by a wide margin. Slow.
tips       Groups and orders those, and finds exercises for the tips that have few. Quick.
check      Measures the margins of 100 puzzles afresh, and writes nothing.
"""

import argparse
import csv
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from mining.check import fresh_margins
from mining.exercises import exercises
from mining.groups import grouped
from mining.margins import WIDE
from mining.positions import FIRST_DEAL, HANDS, mine
from whist.coach.puzzles.library import EXERCISES, GROUPS, POSITIONS
from whist.games.classic.players.solver import NoSolver

_FOLDER = Path(__file__).parent.parent / "src" / "whist" / "coach" / "puzzles"
_HANDS_FOR_EXERCISES = 300


def write(name: str, rows: Iterable[Sequence[str]]) -> None:
    """The rows are made first, so that a run that is stopped leaves the old file whole."""
    made = list(rows)
    with (_FOLDER / name).open("w", encoding="ascii", newline="") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows(made)
    print(f"{name}: {len(made)} rows")


def write_tips() -> None:
    rows = list(grouped())
    write(GROUPS, rows)
    by_tip = Counter(tip for _, tip, *_ in rows)
    write(EXERCISES, exercises(by_tip, FIRST_DEAL, _HANDS_FOR_EXERCISES))
    for tip, count in by_tip.most_common():
        print(f"{count:5} {tip}")


def check() -> None:
    shipped, fresh = zip(*fresh_margins(100), strict=True)
    print(f"Mean margin: {fmean(shipped):.2f} as shipped, {fmean(fresh):.2f} afresh")
    print(f"Afresh, {sum(margin >= WIDE for margin in fresh)} of 100 reach {WIDE}")
    print(f"The least: {min(fresh):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("stage", choices=["positions", "tips", "check"])
    parser.add_argument("--hands", type=int, default=HANDS, help="more add to the end of the file")
    arguments = parser.parse_args()
    if arguments.stage == "check":
        check()
        return
    if arguments.stage == "positions":
        write(POSITIONS, mine(FIRST_DEAL, arguments.hands))
    write_tips()


if __name__ == "__main__":
    try:
        main()
    except NoSolver as lack:
        sys.exit(str(lack))
