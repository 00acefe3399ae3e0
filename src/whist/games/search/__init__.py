"""The search behind every game's Hard: deal worlds that fit a view, and play them all out at once.

Cards are bits, and an array has one column for each world. A seat is its place in `rules.seats`.
"""

from whist.games.hidden import Hidden, Pocket
from whist.games.search.appraisal import Appraisal, Gain
from whist.games.search.bits import (
    Layout,
    Masks,
    count,
    first_of,
    highest,
    layout_of,
    lowest,
    only_if,
)
from whist.games.search.evaluator import Evaluator
from whist.games.search.playout import Playout, Policy, play_out
from whist.games.search.worlds import Worlds, deal_worlds

__all__ = [
    "Appraisal",
    "Evaluator",
    "Gain",
    "Hidden",
    "Layout",
    "Masks",
    "Playout",
    "Pocket",
    "Policy",
    "Worlds",
    "count",
    "deal_worlds",
    "first_of",
    "highest",
    "layout_of",
    "lowest",
    "only_if",
    "play_out",
]
