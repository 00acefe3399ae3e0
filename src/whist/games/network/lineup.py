"""Cards by their *standing*: how many live cards of their suit are above them.

A queen is as good as an ace once the ace and king have gone, and downtown's 2 as uptown's king. So
one network reads every ranking. A suit is a word, whose lowest bit is its best live card.
"""

import numpy as np

from whist.games.cards import Joker
from whist.games.network.fields import Words
from whist.games.network.shape import WORD
from whist.games.simulator import Masks, Numbers
from whist.games.simulator.cards import DOWNTOWN, NO_SUIT, NUMBER, RANKINGS, ROW, unpacked
from whist.rules import PACK, Rank, Suit

SUITS = np.arange(NO_SUIT)[:, None]

_RANKS = len(Rank)
_SHIFTS = (_RANKS * SUITS).astype(np.int64)
_BEST = RANKINGS[0].power(Joker.BIG)

_CARD_AT = np.zeros((2, NO_SUIT, WORD), np.intp)
"""By direction, suit and place in the full suit, from the big joker down."""
_BY_POWER = np.zeros((2, 2**_RANKS), np.uint16)
"""By direction and a suit's bits in a mask: the same cards, in those places."""
for _way, _ranking in enumerate(RANKINGS[::DOWNTOWN]):
    _places = np.array([_BEST - _ranking.power(card) for card in PACK[:_RANKS]])
    _CARD_AT[_way, :, : len(Joker)] = [NUMBER[joker] for joker in Joker]
    _CARD_AT[_way][:, _places] = np.arange(len(PACK)).reshape(len(Suit), _RANKS)
    _BY_POWER[_way] = (unpacked(np.arange(2**_RANKS, dtype=np.uint16), _RANKS) << _places).sum(1)

_BITS = unpacked(np.arange(256, dtype=np.uint8))
_SQUEEZED = ((_BITS << (_BITS.cumsum(1) - _BITS)) @ _BITS.T).astype(np.uint16)
"""By a byte of live cards and a byte of any: the latter, with the dead cards' places closed up."""
_NTH_BIT = np.argsort(~_BITS, axis=1, kind="stable")


class Lineup:
    def __init__(self, live: Masks, ranking: Numbers, has_jokers: bool) -> None:
        way, trump = np.divmod(ranking // ROW, DOWNTOWN)
        self.is_trump = trump == SUITS
        self._way, self._has_jokers = way, has_jokers
        full = self._by_power(live).astype(np.intp)
        self._upper, self._lower = full << 8 & 0xFF00, full & 0xFF00
        self._above = np.bitwise_count(self._upper).astype(np.uint16)

    def __call__(self, cards: Masks) -> Words:
        """By suit and table, after any axes of the masks' own. Dead cards are left out."""
        full = self._by_power(cards)
        upper = _SQUEEZED.take(self._upper + (full & 255))
        words: Words = upper | _SQUEEZED.take(self._lower + (full >> 8)) << self._above
        return words

    def card(self, suit: Numbers, standing: Numbers) -> Numbers:
        """By table."""
        cells = suit * len(suit) + np.arange(len(suit))
        above = self._above.take(cells)
        is_lower = standing >= above
        live = np.where(is_lower, self._lower.take(cells), self._upper.take(cells))
        place = _NTH_BIT.take((live >> 5) + standing - above * is_lower, mode="clip") + 8 * is_lower
        cards: Numbers = _CARD_AT.take((self._way * NO_SUIT + suit) * WORD + place)
        return cards

    def _by_power(self, cards: Masks) -> Words:
        cards = cards[..., None, :]
        ranks = (cards >> _SHIFTS & 2**_RANKS - 1).astype(np.intp, copy=False)
        plain: Words = _BY_POWER.take(ranks + (self._way << _RANKS))
        if not self._has_jokers:
            return plain
        jokers = (cards >> len(PACK) & 3).astype(np.uint16) * self.is_trump
        words: Words = plain | jokers
        return words
