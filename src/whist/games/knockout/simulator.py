"""Knock-out Whist at many tables at once."""

import numpy as np

from whist.games import simulator
from whist.games.cards import PACK_WITH_JOKERS
from whist.games.knockout.hand import KNOCK, TRUMP_CALLS
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import BIT, NO_CARD
from whist.games.view import View

NAMING = tuple(TRUMP_CALLS)


class Tables(simulator.Tables):
    cards = (*PACK_WITH_JOKERS, KNOCK)

    is_dog: simulator.cards.Flags
    """By seat."""

    def _open(self, view: View) -> None:
        facts = view.facts
        self.is_dog = np.array([[seat in facts["dogs"]] for seat in self.seats]).repeat(
            len(self), 1
        )
        if chooser := facts["chooser"]:
            self._begin_round(NAMING, np.full(len(self), self.seats.index(chooser)))
        else:
            super()._open(view)

    def _legal(self) -> Masks:
        if self.menu is NAMING:
            return np.full(len(self), BIT[len(NAMING)] - 1)
        may_knock = self.is_dog.take(self.cell) & (self.tricks_left > 1)
        legal: Masks = super()._legal() | BIT[NO_CARD] * (may_knock | (self.hand == 0))
        return legal

    def _call(self, choices: Numbers) -> None:
        self._rank_by(choices)
        self._begin_round(self.cards, self._left_of(self.dealer))
