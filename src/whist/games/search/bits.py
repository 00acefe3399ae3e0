"""Sets of cards as bit masks, in which bits rise with worth, so the lowest is the cheapest.

Each function takes an array of them, and gives 0 for no card.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import PACK_WITH_JOKERS, AnyCard
from whist.games.tricks import Ranking
from whist.rules import Suit

Masks = NDArray[np.int64]
"""Always name the type when making one: in a browser, NumPy's own whole number has 32 bits."""

_EXPONENT = 0x7FF << 52
_FIRST_PLACE = 2
"""`_place` gives 1 for no card at all, so the cards begin above that."""
_GAP_AFTER = 32
"""See `highest`."""


def lowest(cards: Masks) -> Masks:
    return cards & -cards


def highest(cards: Masks) -> Masks:
    """A float without its mantissa is its top bit. `Layout` leaves a gap, so none rounds up."""
    top = cards.astype(np.float64).view(np.int64) & _EXPONENT
    return top.view(np.float64).astype(np.int64)


def count(cards: Masks) -> NDArray[np.int64]:
    return np.bitwise_count(cards).astype(np.int64)


def only_if(condition: NDArray[np.bool_], cards: Masks | int) -> Masks:
    return np.multiply(cards, condition, dtype=np.int64)


def first_of(*choices: Masks) -> Masks:
    """In each column, the first of these sets that is not empty."""
    found = choices[0]
    for cards in choices[1:]:
        found = found | cards * (found == 0)
    return found


class Layout:
    """From the bottom: cards of no suit, the side suits interleaved by power, and the trumps."""

    def __init__(self, ranking: Ranking) -> None:
        pack = sorted(PACK_WITH_JOKERS, key=ranking.worth)
        places = {card: _FIRST_PLACE + n + (n >= _GAP_AFTER) for n, card in enumerate(pack)}
        self.ranking = ranking
        self.bits = {card: 1 << place for card, place in places.items()}
        self.suits = {
            suit: self.mask(card for card in pack if ranking.suit_of(card) is suit) for suit in Suit
        }
        self.trumps = self.suits[ranking.trump] if ranking.trump else 0
        self._each_suit = np.array([*self.suits.values()], np.int64)[:, None]
        self._suit_at = np.zeros(64, np.int64)
        self._beaters_at = np.full(64, self.mask(pack), np.int64)
        for card, place in places.items():
            suit = ranking.suit_of(card)
            self._suit_at[place] = self.suits[suit] if suit else 0
            self._beaters_at[place] = self.mask(each for each in pack if ranking.beats(each, card))

    def mask(self, cards: Iterable[AnyCard]) -> int:
        return sum({self.bits[card] for card in cards})

    def cards(self, mask: int | np.int64) -> tuple[AnyCard, ...]:
        """The cheapest first."""
        mask = int(mask)
        return tuple([card for card, bit in self.bits.items() if mask & bit])

    def suit_of(self, card: Masks) -> Masks:
        """The whole suit of a single card."""
        return self._suit_at.take(_place(card))

    def beaters(self, card: Masks) -> Masks:
        """All that would take a trick from a single card. Anything beats no card."""
        return self._beaters_at.take(_place(card))

    def by_suit(self, cards: Masks) -> Masks:
        """A row for each suit."""
        suits: Masks = cards & self._each_suit
        return suits

    def masters(self, mine: Masks, others: Masks) -> Masks:
        """Those of my cards that have none of the others above them in their suit."""
        above = -np.maximum(highest(self.by_suit(others)), 1)
        return _together(self.by_suit(mine) & above)

    def longest(self, cards: Masks) -> Masks:
        """The cards of the longest suit, or of all that are equally long."""
        suits = self.by_suit(cards)
        lengths = np.bitwise_count(suits)
        return _together(only_if(lengths == lengths.max(axis=0), suits))

    def shortest(self, cards: Masks) -> Masks:
        """The cards of the shortest suit that has any, or of all that are equally short."""
        suits = self.by_suit(cards)
        # These counts have no sign, so an empty suit wraps round to be the longest.
        lengths = np.bitwise_count(suits) - 1
        return _together(only_if(lengths == lengths.min(axis=0), suits))


@cache
def layout_of(ranking: Ranking) -> Layout:
    return Layout(ranking)


def _place(card: Masks) -> Masks:
    return np.bitwise_count(card - 1).astype(np.intp)


def _together(suits: Masks) -> Masks:
    cards: Masks = np.bitwise_or.reduce(suits, axis=0)
    return cards
