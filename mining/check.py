"""Trying shipped puzzles once more, in worlds that had no part in choosing them."""

import random
from collections.abc import Iterator

from mining.recipe import Recipe
from whist.coach.puzzles import library

_UNUSED_SEED = 4


def fresh_margins(recipe: Recipe, count: int) -> Iterator[tuple[float, float]]:
    """For so many puzzles, drawn by chance: the margin that is shipped, and a fresh measure."""
    shipped, evaluator = library(recipe.variant.name), recipe.variant.evaluator()
    mined = sorted(it.id for it in shipped.entries.values() if it.kind == "puzzle" and it.is_set)
    for puzzle in map(shipped.puzzle, random.Random(1).sample(mined, min(count, len(mined)))):
        view, answer = puzzle.seen, puzzle.answers[0]
        wrong = [run[0] for run in evaluator.equals(view) if run[0] in puzzle.losses]
        worth = evaluator.worth(view, [answer, *wrong], recipe.worlds[2], _UNUSED_SEED)
        yield min(puzzle.losses.values()), min(worth.gain(answer, it).mean for it in wrong)
