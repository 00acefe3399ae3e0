"""What Bid Whist's network is told: the bids, the kitty, the books still wanted and the score."""

from functools import cached_property

import numpy as np

from whist.games.bid import simulator
from whist.games.bid.bids import BOOKS
from whist.games.bid.players.standing import chance_of_the_game
from whist.games.bid.simulator import IS_DOWNTOWN, IS_NO_TRUMP, NUMBER, UNSAID, Tables
from whist.games.network import sight
from whist.games.network.fields import Field, flag, for_each, joined, level, which
from whist.games.network.shape import WORD
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import count
from whist.rules import PACK

_SWINGS = np.array([1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14])[:, None]
"""What a bid may win or lose."""


class Sight(sight.Sight[Tables]):
    others = 3
    calls = (*simulator.CALLS, *simulator.NAMING[-2:])

    @cached_property
    def _bidder(self) -> Numbers:
        return self.at.from_turn(self.at.bidder)

    def _suit_glance(self) -> list[Field]:
        return [
            *super()._suit_glance(),
            level(np.bitwise_count(self.mine) - 6, 2),
            Field(self.seen[2], 8),
        ]

    def _table_glance(self) -> list[Field]:
        at, has_bid = self.at, self.at.high != 0
        books, needed = at.books(), 6 + NUMBER.take(at.high)
        lost = at.tricks.sum(axis=0) - books
        trumps = [
            np.bitwise_count(it * self.lineup.is_trump).sum(0) for it in (self.mine, self.theirs)
        ]
        return [
            *super()._table_glance(),
            Field(which(self._bidder, 4).bits * has_bid, 4),
            flag(at.menu is simulator.CALLS),
            flag(at.menu is simulator.NAMING),
            flag(IS_NO_TRUMP.take(at.high)),
            flag(IS_DOWNTOWN.take(at.high) & (at.menu is simulator.CALLS)),
            level(needed - books, 10),
            level((BOOKS + 1 - needed - lost) * has_bid, 6),
            level(NUMBER.take(at.high), 7),
            level(at.to_discard * at.is_kitty_taken, 6),
            Field(at.hand >> len(PACK), 2),
            flag(not at.rules.kitty),
            level(trumps[0], 7),
            level(trumps[1], 9),
        ]

    def _suits_closely(self) -> list[Field]:
        at = self.at
        laid_aside = at.discards * (self._bidder == 0)
        suits = (laid_aside >> 13 * np.arange(4, dtype=np.int64)[:, None]) & 2**13 - 1
        return [
            *super()._suits_closely(),
            level(count(suits), 4),
            Field(self.lineup(at.shown()), WORD),
        ]

    def _table_closely(self) -> list[Field]:
        at, rules = self.at, self.at.rules
        calls = at.around(at.calls)
        is_suit = (calls > 0) & ~IS_NO_TRUMP.take(calls)
        is_this_way = IS_DOWNTOWN.take(calls) == at.is_downtown
        said = joined(
            flag(calls != UNSAID),
            flag(IS_NO_TRUMP.take(calls)),
            flag(is_suit & is_this_way),
            flag(is_suit & ~is_this_way),
            level(NUMBER.take(calls) - rules.kitty * 2, 4),
        )
        switches = (
            *(rules.downtown_beats_uptown, not rules.sport_kitty, not rules.double_no_trump),
            *(rules.double_boston, rules.defenders_score),
        )
        return [
            *for_each(said, 4),
            *map(flag, switches),
            which(rules.least_bid - 1, 4),
            level(2 - rules.jokers, 2),
            which(at.from_turn(at.dealer), 4),
            flag(at.hand_number > 0),
            *self._standing(),
        ]

    def _standing(self) -> list[Field]:
        """How small a swing each way would end the game, and the chance of it as it stands."""
        at, is_known = self.at, self.at.hand_number > 0
        ours, theirs = at.around(at.score)[:2]
        swings = _SWINGS
        ends = [
            chance_of_the_game(at, ours + swings, theirs) == 1,
            chance_of_the_game(at, ours - swings, theirs) == 0,
            chance_of_the_game(at, ours, theirs + swings) == 0,
            chance_of_the_game(at, ours, theirs - swings) == 1,
        ]
        tenths = np.rint(10 * chance_of_the_game(at, ours, theirs)).astype(np.intp)
        odds = [level((tenths - 5) * is_known, 5), level((5 - tenths) * is_known, 5)]
        sizes = [level(it.sum(axis=0) * is_known, len(_SWINGS)) for it in ends]
        return [sizes[0], odds[0], sizes[1], odds[1], *sizes[2:]]

    def _secret_cards(self) -> list[Masks]:
        return [self.at.kitty * (not self.at.is_kitty_taken)]
