"""What German Whist's network is told: the prize, and what is known of the other hand."""

from functools import cached_property

import numpy as np

from whist.games.german.simulator import Tables
from whist.games.network import sight
from whist.games.network.fields import Field, Words, flag, level
from whist.games.network.shape import WORD
from whist.games.simulator import Masks


class Sight(sight.Sight[Tables]):
    others = 1

    def _live(self) -> Masks:
        return super()._live() | self.at.card_at(0)

    @cached_property
    def _prize(self) -> Words:
        return self.lineup(self.at.card_at(0))

    @cached_property
    def _known(self) -> Words:
        return self.lineup(self.outstanding & self.at.shown()) if self.at.stock else self.theirs

    def _suit_glance(self) -> list[Field]:
        return [
            *super()._suit_glance(),
            level(np.bitwise_count(self._known), 7),
            level(np.bitwise_count(self.mine) - 6, 3),
            flag(self._prize != 0),
            Field(self._known, WORD),
            Field(self._prize, WORD),
        ]

    def _table_glance(self) -> list[Field]:
        is_trump, above = self.lineup.is_trump, np.bitwise_count(self._prize.sum(axis=0) - 1)
        return [
            *super()._table_glance(),
            flag(self._prize.any(axis=0, where=is_trump)),
            level(above * (self.at.stock > 0), 10),
            level(self.at.stock // 2, 13),
        ]

    def _suits_closely(self) -> list[Field]:
        at = self.at
        blind = np.where(at.turn == 0, at.blind[1], at.blind[0]) * (at.stock > 0)
        mine, known = (np.bitwise_count(it).astype(np.intp) for it in (self.mine, self._known))
        return [
            *super()._suits_closely(),
            level(blind, 7),
            level(mine - known + 4, 9),
            Field(self.theirs & ~self._known, WORD),
            Field(self.lineup(at.hand & at.shown()), WORD),
        ]

    def _table_closely(self) -> list[Field]:
        return [level(tricks, 7) for tricks in self.at.around(self.at.tricks)]

    def _secret_cards(self) -> list[Masks]:
        at = self.at
        stock = self._live() & ~np.bitwise_or.reduce(at.hands)
        return [at.card_at(0), at.card_at(1), at.card_at(2), stock]
