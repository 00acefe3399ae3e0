"""Measuring whether one card beats every other, from what its player knows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mining.candidates import Candidate
from whist import Card, SeatView
from whist.coach.puzzles.position import Losses
from whist.games.classic.hand import view_of
from whist.games.classic.players.evaluator import EVALUATOR
from whist.games.classic.players.solver import tricks_to_come
from whist.games.classic.players.worlds import deal_worlds, held_in, seed_of
from whist.games.search import Gain

WIDE = 0.5
"""In tricks: twice the least that the coach calls a mistake."""
_WITHOUT_NETWORKS = 0.25
_FIRST_SAMPLE, _SECOND_SAMPLE, _SOLVED = 32, 96, 24


def confirmed_losses(candidate: Candidate) -> Losses | None:
    """What each legal card gives up, if the first run wins all three trials; the cheapest first."""
    view, cards = candidate.position.view, list(candidate.runs)
    if min(lead.mean for lead in leads_in_play(view, cards, _FIRST_SAMPLE, seed=1)) < WIDE:
        return None
    if leads_with_all_seen(view, cards, _SOLVED, seed_of(view) + 2).min() < _WITHOUT_NETWORKS:
        return None
    leads = leads_in_play(view, cards, _SECOND_SAMPLE, seed=3)
    if not all(lead.shows(WIDE) for lead in leads):
        return None
    by_run = zip(candidate.runs.values(), [0.0, *(lead.mean for lead in leads)], strict=True)
    return {card: loss for run, loss in by_run for card in run}


def leads_in_play(view: SeatView, cards: Sequence[Card], count: int, seed: int) -> list[Gain]:
    """What the first card gains over each of the rest, by the evaluator."""
    worth = EVALUATOR.worth(view_of(view), cards, count, seed)
    return [worth.gain(cards[0], other) for other in cards[1:]]


def leads_with_all_seen(
    view: SeatView, cards: Sequence[Card], count: int, seed: int
) -> NDArray[np.float64]:
    """The same leads by the solver, in evenly drawn worlds, so that no network has a say.

    This drops the cards that are right only beside a partner with Hard's habits.
    """
    solved = [
        tricks_to_come(held_in(world), view.trick) for world in deal_worlds(view, count, seed)
    ]
    tricks = np.array([[values[card] for card in cards] for values in solved])
    leads: NDArray[np.float64] = (tricks[:, :1] - tricks[:, 1:]).mean(axis=0)
    return leads
