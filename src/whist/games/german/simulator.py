"""German Whist at many tables at once."""

import numpy as np

from whist.games import simulator
from whist.games.german.deal import CARDS_EACH
from whist.games.german.game import BOOK
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import BIT, NO_CARD, NO_SUIT, SUIT_NUMBER, WHOLE_SUIT, unpacked
from whist.games.view import View
from whist.rules import Rank

_SEATS, _SUITS = np.arange(2)[:, None], np.arange(NO_SUIT)[:, None]
_WHOLE_SUITS = WHOLE_SUIT[len(Rank) * _SUITS]


class Tables(simulator.Tables):
    stock: int
    """How many cards of `rest` are left: its last ones."""
    _shown: Masks
    drawn: Masks
    """By seat: its cards after the last draw."""
    blind: Numbers
    """By seat and suit: how many of the cards that came to it unseen may be of the suit."""

    def _open(self, view: View) -> None:
        self.stock, self._shown = len(self.rest), BIT.take(self.turned)
        self.blind = np.full((self.players, NO_SUIT, len(self)), CARDS_EACH, np.int8)
        self.drawn = self.hands.copy()
        super()._open(view)

    @property
    def turns_left(self) -> int:
        return super().turns_left + self.stock

    def card_at(self, depth: int) -> Masks:
        """From the top of the stock, which lies face up."""
        is_there = depth < self.stock
        return BIT.take(self.rest[depth - self.stock]) if is_there else np.zeros_like(self.hand)

    def _place_the_rest(self, cards: Masks, seed: int) -> None:
        if self.stock:
            numbers = unpacked(cards).nonzero()[1].reshape(len(self), -1)
            self.rest[1 - self.stock :] = (
                np.random.default_rng([seed, 1]).permuted(numbers, axis=1).T
            )

    def shown(self) -> Masks:
        return self._shown

    def voids(self) -> Masks:
        """Of the seat whose turn it is, the suits that it lacks; of the other, those it must."""
        is_mine, others = self.turn == _SEATS, self.outstanding()
        may_be_blind = ((self.blind > 0) * _WHOLE_SUITS).sum(axis=1)
        possible = np.where(is_mine, self.hand, others & (self._shown | may_be_blind))
        voids: Masks = ((possible[:, None] & _WHOLE_SUITS == 0) << _SUITS).sum(axis=1)
        return voids

    def _laid_aside(self) -> Masks:
        return self.card_at(0)

    def _play(self, cards: Numbers) -> None:
        """As `View.blind_cards`: the card is taken to be the oldest that it may be."""
        bits, is_mine = BIT.take(cards), (self.turn == _SEATS)[:, None]
        self.blind *= ~(is_mine & (self.suit_led == _SUITS) & (bits & self.led == 0))
        as_old = self.blind[self.turn, SUIT_NUMBER.take(cards), self._columns]
        self.blind -= is_mine & (self.blind >= as_old) & (bits & self._shown == 0)
        super()._play(cards)

    def _end_trick(self) -> None:
        if not self.stock:
            super()._end_trick()
            return
        has_won = self.ahead == _SEATS
        self.hands |= np.where(has_won, self.card_at(0), self.card_at(1)) & (BIT[NO_CARD] - 1)
        self.blind += ~has_won[:, None]
        self.stock -= 2
        self._shown, self.drawn = self._shown | self.card_at(0), self.hands.copy()
        self.turned = self.rest[-self.stock] if self.stock else self.turned
        self._begin_round(self.cards, self.ahead)

    def points(self) -> Numbers:
        return (self.side_tricks() - BOOK).clip(0)
