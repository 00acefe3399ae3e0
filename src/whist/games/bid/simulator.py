"""Bid Whist at many tables at once."""

from functools import cache

import numpy as np

from whist.games import simulator
from whist.games.bid.bids import BIDS, BOOKS, DIRECTIONS, PASS, bids_over
from whist.games.bid.house_rules import Rules
from whist.games.cards import PACK_WITH_JOKERS
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import (
    ALL_CARDS,
    BIT,
    DOWNTOWN,
    NO_SUIT,
    ROW,
    Flags,
    count,
    either,
)
from whist.games.view import View
from whist.rules import Suit

CALLS = (PASS, *BIDS)
NAMING = (*(f"trump:{suit}" for suit in Suit), *(f"direction:{way}" for way in DIRECTIONS))
DISCARDS = tuple(f"discard:{card}" for card in PACK_WITH_JOKERS)

UNSAID = -1
NUMBER = np.array([0, *(bid.number for bid in BIDS.values()), 0])
"""By call, with `UNSAID` last. So are the next two."""
IS_NO_TRUMP = np.array([False, *(bid.no_trump for bid in BIDS.values()), False])
IS_DOWNTOWN = np.array([False, *(bid.direction == "downtown" for bid in BIDS.values()), False])

_SUITS, _WAYS = 0b001111, 0b110000


class Tables(simulator.Tables):
    rules: Rules
    calls: Numbers
    """By seat: a place in `CALLS`."""
    high: Numbers
    """The highest bid so far; a pass, until there is one."""
    bidder: Numbers
    kitty: Masks
    discards: Masks
    to_discard: int

    def _open(self, view: View) -> None:
        self.calls, self.bidder = np.full(self.hands.shape, UNSAID), self.dealer
        self.high, self.discards = np.zeros(len(self), np.intp), np.zeros(len(self), np.int64)
        self.kitty = np.bitwise_or.reduce(BIT.take(self.rest), axis=0) & ALL_CARDS
        self.to_discard = self.rules.kitty_size
        self._begin_round(CALLS, self._left_of(self.dealer))

    @property
    def is_kitty_taken(self) -> bool:
        return self.menu is not CALLS and self.menu is not NAMING

    def shown(self) -> Masks:
        """The kitty, if it has been sported."""
        is_shown = self.rules.sport_kitty and self.is_kitty_taken
        sported: Masks = self.kitty * (is_shown & ~IS_NO_TRUMP.take(self.high))
        return sported

    def _place_the_rest(self, cards: Masks, seed: int) -> None:
        if self.is_kitty_taken:
            self.discards |= cards
        else:
            self.kitty = cards

    def _laid_aside(self) -> Masks:
        own: Masks = self.discards * (self.turn == self.bidder)
        return own

    def _legal(self) -> Masks:
        if self.menu is CALLS:
            may_pass = (self.high != 0) | (self.place < self.players - 1)
            calls: Masks = _bids_over(self.rules).take(self.high) | may_pass
            return calls
        if self.menu is NAMING:
            return np.where(IS_NO_TRUMP.take(self.high), np.int64(_WAYS), np.int64(_SUITS))
        if self.menu is DISCARDS:
            jokers = self.hand & (0 if self._owed is None else self._owed)
            legal: Masks = either(count(jokers) == self.to_discard, jokers, self.hand)
            return legal
        return super()._legal()

    def _call(self, choices: Numbers) -> None:
        if self.menu is CALLS:
            self._speak(choices)
        elif self.menu is NAMING:
            self._name(choices)
        else:
            self._discard(BIT.take(choices) & ALL_CARDS)

    def _speak(self, calls: Numbers) -> None:
        self.calls.reshape(-1)[self.cell] = calls
        self.high = either(calls != 0, calls, self.high)
        self.bidder = either(calls != 0, self.turn, self.bidder)
        self.place += 1
        if self.place == self.players:
            self._rank_by(NO_SUIT + DOWNTOWN * IS_DOWNTOWN.take(self.high))
            self._begin_round(NAMING, self.bidder)

    def _name(self, choices: Numbers) -> None:
        is_downtown = IS_DOWNTOWN.take(self.high) | (choices == len(NAMING) - 1)
        self._rank_by(np.minimum(choices, NO_SUIT) + DOWNTOWN * is_downtown)
        if self._owed is not None:
            self._owed *= choices >= NO_SUIT
        self.hands.reshape(-1)[self.cell] |= self.kitty
        self._begin_round(DISCARDS if self.to_discard else self.cards, self.bidder)

    def _discard(self, bits: Masks) -> None:
        self._give_up(bits)
        self.discards = self.discards | bits
        self.to_discard -= 1
        if not self.to_discard:
            self.tricks.reshape(-1)[self.cell] = 1
            self._begin_round(self.cards, self.bidder)

    @property
    def is_downtown(self) -> Flags:
        return self.ranking >= DOWNTOWN * ROW

    def is_bidding_side(self) -> Flags:
        """By seat."""
        is_so: Flags = (np.arange(self.players)[:, None] - self.bidder) & 1 == 0
        return is_so

    def books(self) -> Numbers:
        """The bidders', counting any discards."""
        return self.side_tricks().take(self.cells(self.bidder))

    def points(self) -> Numbers:
        bidders, defenders = _gains(self.rules)[self.high, self.books()].T
        points: Numbers = np.where(self.is_bidding_side(), bidders, defenders)
        return points


@cache
def _bids_over(rules: Rules) -> Masks:
    """By the highest call so far."""
    open_to = (bids_over(BIDS.get(call), rules) for call in CALLS)
    return np.array([sum(1 << CALLS.index(it.move) for it in bids) for bids in open_to], np.int64)


@cache
def _gains(rules: Rules) -> Numbers:
    """By call and books: the bidders', and the defenders'."""
    each = range(BOOKS + 1)
    by_bid = [[rules.gains(bid.points(books, rules)) for books in each] for bid in BIDS.values()]
    return np.array([[(0, 0) for _ in each], *by_bid])
