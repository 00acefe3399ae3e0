"""Contract Whist at many tables at once."""

from functools import cache

import numpy as np

from whist.games import simulator
from whist.games.contract.hand import BIDS
from whist.games.contract.house_rules import Rules
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import BIT
from whist.games.view import View

NO_BID = -1


class Tables(simulator.Tables):
    rules: Rules
    bids: Numbers
    """By seat."""

    def _open(self, view: View) -> None:
        self.bids = np.full(self.hands.shape, NO_BID)
        self._begin_round(BIDS, self._left_of(self.dealer))

    def _legal(self) -> Masks:
        if self.menu is self.cards:
            return super()._legal()
        bids = np.full(len(self), BIT[self.size + 1] - 1)
        if self.rules.hook and self.place == self.players - 1:
            barred = self.size - self.bids.sum(axis=0) + NO_BID
            bids ^= BIT.take(barred) * (barred >= 0)
        return bids

    def _call(self, choices: Numbers) -> None:
        self.bids.reshape(-1)[self.cell] = choices
        self.place += 1
        if self.place == self.players:
            self._begin_round(self.cards, self._order[0])

    def points(self) -> Numbers:
        return _scores(self.rules).take(self.bids * len(BIDS) + self.tricks)


@cache
def _scores(rules: Rules) -> Numbers:
    """By bid and tricks."""
    each = range(len(BIDS))
    return np.array([[rules.points(bid, tricks) for tricks in each] for bid in each])
