"""Counting a hand: each card's chance of a trick, and the bid that they add up to."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from whist.games.cards import AnyCard
from whist.games.contract.players.chances import Setting
from whist.games.contract.players.one_card import chance_of_the_trick
from whist.games.contract.players.stakes import aim
from whist.games.contract.view import View
from whist.games.search import Masks, layout_of
from whist.games.search.playout import Numbers
from whist.games.sure_things import certain_trumps
from whist.rules import Suit

Tricks = NDArray[np.float64]

_DIGITS = 5
_SURE = 2**_DIGITS - 1
"""A chance is a whole number of these parts."""
_CAUTION = 0.035
"""Tricks taken off for each card dealt: it is easier to lose a trick than to find one."""
_NO_TRUMP_CAUTION = 0.25
"""And with no trump, this much more: a winner is no use to a hand that never gets the lead."""
_HEED = 0.8
"""How far the count shrinks, by the share of the tricks that others have bid beyond their own."""


class Count:
    """What the cards are worth to anyone at the table, once these have gone."""

    def __init__(self, view: View, gone: Sequence[AnyCard] = ()) -> None:
        self._view, self._layout = view, layout_of(view.ranking)
        left = {*view.pack}.difference(gone, [view.turned])
        self.higher: dict[AnyCard, int] = {
            card: place
            for suit in Suit
            for place, card in enumerate(view.ranking.best_first(suit, left))
        }
        """How many of its suit are above each card."""
        self._setting = Setting.of(view, len(left))
        self._digits: dict[tuple[int, bool], list[int]] = {}

    def chance(self, card: AnyCard, cards: int, leads: bool = False) -> float:
        """That it takes a trick, in a hand of that many cards."""
        is_trump = self._view.ranking.suit_of(card) is self._view.trump
        return self._setting.chance(cards, leads, is_trump, self.higher[card])

    def tricks(self, hands: Masks, cards: int, leads: bool = False) -> Tricks:
        """The sum of the chances in each hand, added up one binary digit at a time."""
        parts = np.zeros(hands.shape, np.uint16)
        for digit, mask in enumerate(self._masks(cards, leads)):
            parts += np.bitwise_count(hands & mask) * np.uint16(1 << digit)
        tricks: Tricks = parts / _SURE
        return tricks

    def expected(self, hands: Masks, place: int, bid_so_far: Numbers | int | None) -> Tricks:
        """The count of whoever bids in this place, counting from 0. None pays the bids no heed."""
        cards, players = self._view.cards, self._view.rules.players
        excess = 0 if bid_so_far is None else bid_so_far / cards - place / players
        caution = _CAUTION * cards + (0 if self._view.trump else _NO_TRUMP_CAUTION)
        return self.tricks(hands, cards, place == 0) * (1 - _HEED * excess) - caution

    def aimed(self, hands: Masks, place: int, bid_so_far: Numbers | int) -> Tricks:
        """The count, leaning to the bids that pay more."""
        return aim(self._view.rules, self._view.cards, self.expected(hands, place, bid_so_far))

    def nearest(self, expected: Tricks) -> Numbers:
        return np.rint(expected).clip(0, self._view.cards).astype(np.int64)

    def bid(self, hands: Masks, place: int, bid_so_far: Numbers | int) -> Numbers:
        """The legal bid that is nearest to the count."""
        cards, expected = self._view.cards, self.aimed(hands, place, bid_so_far)
        bid = self.nearest(expected)
        if place < self._view.rules.players - 1 or not self._view.rules.hook:
            return bid
        goes_up = (bid == 0) | ((expected > bid) & (bid < cards))
        return np.where(bid + bid_so_far == cards, np.where(goes_up, bid + 1, bid - 1), bid)

    def _masks(self, cards: int, leads: bool) -> list[int]:
        if (cards, leads) not in self._digits:
            side, trump = (_parts(self._setting, cards, leads, it) for it in (False, True))
            by_part = dict.fromkeys(side + trump, 0)
            for card, higher in self.higher.items():
                bit = self._layout.bits[card]
                by_part[(trump if bit & self._layout.trumps else side)[higher]] += bit
            self._digits[cards, leads] = [
                sum([mask for part, mask in by_part.items() if part >> digit & 1])
                for digit in range(_DIGITS)
            ]
        return self._digits[cards, leads]


@lru_cache(maxsize=4096)
def _parts(setting: Setting, cards: int, leads: bool, is_trump: bool) -> list[int]:
    """A card's chance, by how many are above it."""
    return [round(_SURE * setting.chance(cards, leads, is_trump, above)) for above in range(13)]


def counted(view: View, heeding: bool = True) -> float:
    """The tricks that the seat to bid expects: no fewer than its trumps are certain to take."""
    if view.cards == 1:
        return chance_of_the_trick(view, heeding)
    so_far = sum(view.bids.values()) if heeding else None
    expected = Count(view).expected(own_hand(view), len(view.bids), so_far)[0]
    certain = certain_trumps(view.ranking, view.hand, view.unseen)
    return float(np.clip(expected, certain, view.cards))


def aimed(view: View) -> float:
    """That count, leaning to the bids that pay more."""
    return float(aim(view.rules, view.cards, np.array(counted(view))))


def own_hand(view: View) -> Masks:
    return np.array([layout_of(view.ranking).mask(view.hand)], np.int64)
