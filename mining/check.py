"""Trying shipped puzzles once more, in worlds that had no part in choosing them."""

import random
from collections.abc import Iterator

from mining.margins import leads_in_play
from whist.bots import runs_of_equals
from whist.coach.puzzles import library

_WORLDS = 128


def fresh_margins(count: int) -> Iterator[tuple[float, float]]:
    """For so many puzzles, drawn by chance: the margin that is shipped, and a fresh measure."""
    mined = sorted(entry.id for entry in library().entries.values() if entry.kind == "puzzle")
    for puzzle in map(library().puzzle, random.Random(1).sample(mined, count)):
        view = puzzle.view
        rivals = [run[-1] for run in runs_of_equals(view) if run[-1] in puzzle.losses]
        leads = leads_in_play(view, [puzzle.answers[0], *rivals], _WORLDS, seed=4)
        yield min(puzzle.losses.values()), min(lead.mean for lead in leads)
