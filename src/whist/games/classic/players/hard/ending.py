"""The last few tricks, solved double dummy in the layouts that look likely."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from whist.games.classic.players.hard.appraisal import Appraisal
from whist.games.classic.players.last_tricks import tricks_to_come
from whist.games.classic.players.worlds import Worlds, deal_worlds, held_in
from whist.rules import Card, SeatView

SEARCHED_TRICKS = 4
WORLDS = 24

_STANDARD_ERRORS = 2


@dataclass(frozen=True, slots=True)
class Ending:
    tricks: dict[Card, list[int]]
    """For each legal card, the tricks still to come for its side in each world."""

    def mean(self, card: Card) -> float:
        return sum(self.tricks[card]) / WORLDS

    def is_clearly_better(self, card: Card, other: Card) -> bool:
        """Double dummy flatters a card that needs a good guess later, so it takes a wide margin."""
        gains = [a - b for a, b in zip(self.tricks[card], self.tricks[other], strict=True)]
        return sum(gains) > 0 and sum(gains) ** 2 >= _STANDARD_ERRORS**2 * sum(g * g for g in gains)


def search(appraisal: Appraisal) -> Ending | None:
    """None while the hand is too young, or if there is nothing to choose between."""
    view = appraisal.view
    if len(view.hand) > SEARCHED_TRICKS or len(appraisal.candidates) == 1:
        return None
    return _solved(view, appraisal.likely_worlds(WORLDS))


def counting_shows(view: SeatView, card: Card, other: Card) -> bool:
    """Whether a card is clearly better with no guess at where the hidden cards are likely to be."""
    return _solved(view, deal_worlds(view, WORLDS)).is_clearly_better(card, other)


def _solved(view: SeatView, worlds: Worlds) -> Ending:
    tricks: dict[Card, list[int]] = {card: [] for card in view.legal_cards}
    for world, times in Counter(world.tobytes() for world in worlds).items():
        solved = tricks_to_come(held_in(np.frombuffer(world, np.int8)), view.trick)
        for card, results in tricks.items():
            results += [solved[card]] * times
    return Ending(tricks)
