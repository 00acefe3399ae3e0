"""Writes a game's puzzles: python -m mining positions|tips|check [--game NAME]

positions  Plays hands, and adds the positions in which a move wins by a wide margin. It is slow,
           and Ctrl+C keeps what it has found.
tips       Files, words and orders them again, and finds exercises for the tips that have few.
check      Measures the margins of 100 puzzles afresh, and writes nothing.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean, stdev

from mining.check import fresh_margins
from mining.exercises import exercises
from mining.filing import filed
from mining.order import in_order
from mining.positions import mine
from mining.recipe import Recipe
from mining.recipes import RECIPES
from whist.coach.puzzles import library
from whist.coach.puzzles.library import Row
from whist.games import DEFAULT
from whist.games.classic.players.solver import NoSolver

_FOLDER = Path(__file__).parent.parent / "src" / "whist" / "coach" / "puzzles" / "shipped"


def write(recipe: Recipe, puzzles: Sequence[Row], others: Sequence[Row]) -> None:
    """The rows are made first, so that a run that is stopped leaves the old file whole."""
    rows = [*others, *in_order(recipe, puzzles)]
    text = "".join(f"{row.written()}\n" for row in rows)
    (_FOLDER / f"{recipe.variant.name}.tsv").write_text(text, encoding="utf-8", newline="")
    found = Counter((row.entry.group, row.entry.kind) for row in rows if row.entry.is_set)
    print("puzzles exercises")
    for tip in dict.fromkeys([*recipe.variant.tips, *(tip for tip, _ in found)]):
        print(f"{found[tip, 'puzzle']:7} {found[tip, 'exercise']:9}  {tip}")


def check(recipe: Recipe) -> None:
    shipped, fresh = zip(*fresh_margins(recipe, 100), strict=True)
    falls = [old - new for old, new in zip(shipped, fresh, strict=True)]
    print(f"Mean margin: {fmean(shipped):.3f} as shipped, {fmean(fresh):.3f} afresh")
    print(f"It falls by {fmean(falls):.3f} ± {stdev(falls) / len(falls) ** 0.5:.3f}")
    print(f"Afresh, {sum(it >= recipe.wide for it in fresh)} of {len(fresh)} reach {recipe.wide}")
    print(f"The least: {min(fresh):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("stage", choices=["positions", "tips", "check"])
    parser.add_argument("--game", choices=RECIPES, default=DEFAULT.name)
    parser.add_argument("--hands", type=int, default=500, help="how many deals to play")
    parser.add_argument("--skip", type=int, default=0, help="how many have been played before")
    parser.add_argument("--tip", action="append", default=[], help="look for these alone")
    arguments = parser.parse_args()
    recipe, rows = RECIPES[arguments.game], library(arguments.game).rows()
    puzzles = [row for row in rows if row.entry.kind == "puzzle"]
    others = [row for row in rows if row.entry.kind != "puzzle"]
    if arguments.stage == "check":
        check(recipe)
    elif arguments.stage == "positions":
        first = recipe.first_deal + arguments.skip
        deals = range(first, first + arguments.hands)
        with suppress(KeyboardInterrupt):
            for row in mine(recipe, rows, deals, arguments.tip):
                puzzles.append(filed(recipe, row))
                print(f"{len(puzzles)}: {row.entry.group}", flush=True)
        write(recipe, puzzles, others)
    else:
        puzzles = [filed(recipe, row) for row in puzzles]
        write(recipe, puzzles, [*exercises(recipe, puzzles, others)])


if __name__ == "__main__":
    try:
        main()
    except NoSolver as lack:
        sys.exit(str(lack))
