"""What Knock-out Whist's network is told: who has a trick, who has most, and who is a dog."""

import numpy as np

from whist.games.knockout.hand import KNOCK
from whist.games.knockout.simulator import Tables
from whist.games.network import sight
from whist.games.network.fields import Field, flag, for_each, joined, level, which
from whist.games.seats import MOST_PLAYERS


class Sight(sight.Sight[Tables]):
    others = MOST_PLAYERS - 1
    calls = (KNOCK,)

    def _table_glance(self) -> list[Field]:
        at = self.at
        tricks, is_dog = at.around(at.tricks), at.around(at.is_dog)
        behind = tricks.max(axis=0) - tricks
        states = joined(
            level(tricks, 3),
            level(behind, 2),
            flag(is_dog),
            flag(is_dog & (at.around(at.memory.seen) != 0)),
            flag(at.around(np.arange(at.players)[:, None] == at.chooser)),
        )
        return [
            *super()._table_glance(),
            flag(at.life_left),
            *for_each(states, MOST_PLAYERS),
            Field(states.bits.take(at.cells(at.from_turn(at.ahead))) * (at.place > 0), 8),
            level(tricks[0] - tricks[1:].max(axis=0) + 3, 6),
            level(at.players - 2, 5),
            level(at.size - 2, 5),
        ]

    def _table_closely(self) -> list[Field]:
        at = self.at
        trickless = (at.tricks == 0).sum(axis=0)
        return [which(at.from_turn(at.dealer), MOST_PLAYERS), level(trickless, MOST_PLAYERS)]
