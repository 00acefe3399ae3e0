"""The count: how many books a side may expect, from its bidder's twelve cards as dealt.

The weights are rounded from a least-squares fit to hands played out. They allow for an average
kitty and an average partner, so the books taken often differ from the count by one or two.
"""

import numpy as np
from numpy.typing import NDArray

from whist.games.bid.bids import Direction
from whist.games.bid.players.judgement.ranks import nth_best
from whist.games.search import Layout, Masks, count
from whist.games.tricks import Ranking
from whist.rules import Suit

Books = NDArray[np.float64]

_BEST_TRUMPS = (0.7, 0.6, 0.45, 0.25, 0.2)
_BEST_BESIDE_TRUMPS = (0.3, 0.15, 0.1)
_BEST_AT_NO_TRUMP = (0.7, 0.5, 0.35, 0.15)


def rankings(direction: Direction | None) -> list[Ranking]:
    """What the bidder may name, after a bid in this direction or at no trump."""
    if direction is None:
        return [Ranking(None, downtown) for downtown in (False, True)]
    return [Ranking(suit, direction == "downtown") for suit in Suit]


def counted(layout: Layout, hands: Masks) -> Books:
    trumps, side = hands & layout.trumps, hands & ~layout.trumps
    if not layout.trumps:
        return 5.9 + _heads(layout, side, _BEST_AT_NO_TRUMP) + _lengths(layout, side, 0.1)
    in_trumps = 0.5 * count(trumps) + _heads(layout, trumps, _BEST_TRUMPS)
    return 6.1 + in_trumps + _heads(layout, side, _BEST_BESIDE_TRUMPS) + _lengths(layout, side, 0)


def _heads(layout: Layout, cards: Masks, weights: tuple[float, ...]) -> Books:
    held = [count(cards & nth_best(layout, place + 1)) for place in range(len(weights))]
    books: Books = (np.array(weights)[:, None] * held).sum(axis=0)
    return books


def _lengths(layout: Layout, side: Masks, each: float) -> Books:
    """A suit's cards after the second, which count for more under its two best."""
    suits = layout.by_suit(side)
    heads = count(suits & (nth_best(layout, 1) | nth_best(layout, 2)))
    books: Books = (np.maximum(count(suits) - 2, 0) * (each + 0.1 * heads)).sum(axis=0)
    return books
