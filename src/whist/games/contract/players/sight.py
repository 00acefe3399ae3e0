"""What Contract Whist's network is told: above all, how many tricks each seat still needs."""

from functools import cached_property

import numpy as np

from whist.games.contract.hand import BIDS
from whist.games.contract.house_rules import Rules
from whist.games.contract.simulator import NO_BID, Tables
from whist.games.network import sight
from whist.games.network.fields import Field, flag, for_each, joined, level, which
from whist.games.seats import MOST_PLAYERS
from whist.games.simulator import Numbers


class Sight(sight.Sight[Tables]):
    others = MOST_PLAYERS - 1
    calls = BIDS

    @cached_property
    def _bids(self) -> Numbers:
        return self.at.around(self.at.bids)

    def _table_glance(self) -> list[Field]:
        at, rules, has_bid = self.at, self.at.rules, self._bids != NO_BID
        needs = (self._bids - at.around(at.tricks)) * has_bid
        spare = at.tricks_left - needs
        states = joined(which(needs + 1, 5), flag(spare < 0), flag(spare == 0)).bits * has_bid
        wanted = (needs * (spare >= 0)).clip(0).sum(axis=0)
        return [
            *super()._table_glance(),
            flag(rules.scoring == "exact"),
            flag(rules.scoring == "difference"),
            *for_each(Field(states, 8), MOST_PLAYERS),
            Field(states.take(at.cells(at.from_turn(at.ahead))) * (at.place > 0), 8),
            level(needs[0] - 2, 4),
            level(spare[0], 4),
            level(wanted - at.tricks_left + 4, 8),
            level(at.players - 3, 4),
            flag(rules.hook),
            flag(rules.bonus < Rules.bonus),
            flag(rules.points(0, 0) < rules.bonus),
        ]

    def _table_closely(self) -> list[Field]:
        at, said = self.at, np.maximum(self._bids, 0).sum(axis=0)
        return [
            *for_each(level(self._bids, 5), MOST_PLAYERS),
            level(self._bids[0] - 5, 4),
            level(at.size - 1, 12),
            flag(at.rules.short_pack),
            level(said, 15),
            level(at.size - said + 2, 15),
        ]
