"""The last few tricks, solved double dummy in the layouts that look likely."""

from collections import Counter

import numpy as np

from whist.games.classic.players.hard.impression import Impression
from whist.games.classic.players.last_tricks import tricks_to_come
from whist.games.classic.players.worlds import Worlds, deal_worlds, held_in
from whist.games.search import Appraisal
from whist.rules import Card, SeatView

SEARCHED_TRICKS = 4
WORLDS = 24
STANDARD_ERRORS = 2.19
"""Double dummy flatters a card that needs a good guess later. One trick in four worlds will do."""


def search(impression: Impression) -> Appraisal | None:
    """None while the hand is too young, or if there is nothing to choose between."""
    view = impression.view
    if len(view.hand) > SEARCHED_TRICKS or len(impression.candidates) == 1:
        return None
    return _solved(view, impression.likely_worlds(WORLDS))


def counting_shows(view: SeatView, card: Card, other: Card) -> bool:
    """Whether a card is clearly better with no guess at where the hidden cards are likely to be."""
    solved = _solved(view, deal_worlds(view, WORLDS))
    return solved.is_clearly_better(card, other, STANDARD_ERRORS)


def _solved(view: SeatView, worlds: Worlds) -> Appraisal:
    """For each legal card, the tricks still to come for its side."""
    times = Counter(world.tobytes() for world in worlds)
    solved = [tricks_to_come(held_in(np.frombuffer(it, np.int8)), view.trick) for it in times]
    tricks, repeats = [[*each.values()] for each in solved], np.array([*times.values()])
    return Appraisal([*solved[0]], np.transpose(tricks).repeat(repeats, axis=1), repeats)
