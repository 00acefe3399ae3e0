"""What a sound player makes of a hand before the play: its count, and which cards to keep.

It is written on the search's bit masks, so that Normal judges its own cards just as Hard judges
everyone's in each world.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from whist.games.bid.bids import Direction
from whist.games.bid.house_rules import Rules
from whist.games.bid.view import View
from whist.games.cards import AnyCard, Joker, in_order
from whist.games.search import Layout, Masks, count, first_of, highest, layout_of, lowest, only_if
from whist.games.tricks import Ranking
from whist.rules import Suit

Books = NDArray[np.float64]
Jokers = tuple[Joker, ...]

_BY_KITTY = {6: (6.1, 0.5, 5.9), 5: (5.8, 0.5, 5.5), 4: (5.2, 0.6, 5.5), 0: (2.7, 0.75, 3.8)}
"""By its size: where the count starts with a trump, each trump, and where it starts with none."""
_BEST_TRUMPS = (0.7, 0.6, 0.45, 0.25, 0.2)
_BEST_BESIDE_TRUMPS = (0.3, 0.15, 0.1)
_BEST_AT_NO_TRUMP = (0.7, 0.5, 0.35, 0.15)
_HEAD_OF_SUIT = {1: 2, 2: 2, 3: 1}
"""How many more small cards each of a suit's three best is worth."""


def rankings(direction: Direction | None) -> list[Ranking]:
    """What the bidder may name, after a bid in this direction or at no trump."""
    if direction is None:
        return [Ranking(None, downtown) for downtown in (False, True)]
    return [Ranking(suit, direction == "downtown") for suit in Suit]


def counted(rules: Rules, layout: Layout, hands: Masks) -> Books:
    """How many books a side may expect, from its bidder's cards as dealt.

    The weights are rounded from a least-squares fit to hands played out. They allow for an average
    kitty and an average partner, so the books taken often differ from the count by one or two.
    """
    trumps, side = hands & layout.trumps, hands & ~layout.trumps
    with_trump, each_trump, at_no_trump = _BY_KITTY[rules.kitty_size]
    if not layout.trumps:
        return at_no_trump + _heads(layout, side, _BEST_AT_NO_TRUMP) + _lengths(layout, side, 0.1)
    in_trumps = each_trump * count(trumps) + _heads(layout, trumps, _BEST_TRUMPS, _left_out(rules))
    books = with_trump + in_trumps + _heads(layout, side, _BEST_BESIDE_TRUMPS)
    return books + _lengths(layout, side, 0)


def _heads(layout: Layout, cards: Masks, weights: tuple[float, ...], without: Jokers = ()) -> Books:
    held = [count(cards & _nth_best(layout, place + 1, without)) for place in range(len(weights))]
    books: Books = (np.array(weights)[:, None] * held).sum(axis=0)
    return books


def _lengths(layout: Layout, side: Masks, each: float) -> Books:
    """A suit's cards after the second, which count for more under its two best."""
    suits = layout.by_suit(side)
    heads = count(suits & (_nth_best(layout, 1) | _nth_best(layout, 2)))
    books: Books = (np.maximum(count(suits) - 2, 0) * (each + 0.1 * heads)).sum(axis=0)
    return books


def with_kitty(view: View) -> tuple[AnyCard, ...]:
    """The bidder's cards before any discard."""
    return in_order((*view.hand, *view.discards))


def worth_keeping(view: View) -> tuple[AnyCard, ...]:
    """The trumps, and the cards that no other hand can beat in their suit."""
    layout = layout_of(view.ranking)
    cards = np.array([layout.mask(with_kitty(view))], np.int64)
    return layout.cards((_winners(layout, cards) | cards & layout.trumps)[0])


def sound_discards(rules: Rules, layout: Layout, cards: Masks, made: int = 0) -> Masks:
    """All of them, with any `made` already. Losers outside the strongest side suit go first."""
    side = cards & _suited(layout) & ~layout.trumps
    losers = side & ~_winners(layout, cards)
    short = losers & ~_strongest_suit(layout, side)
    piles = (
        cards & ~_suited(layout),
        short & ~_guarded(layout, losers),
        short,
        losers,
        side,
        cards,
    )
    kept = cards & ~made
    for _ in range(rules.kitty_size - made.bit_count()):
        kept = kept ^ lowest(first_of(*(pile & kept for pile in piles)))
    return cards ^ kept


def _strongest_suit(layout: Layout, cards: Masks) -> Masks:
    suits = layout.by_suit(cards)
    heads = (worth * count(suits & _nth_best(layout, n)) for n, worth in _HEAD_OF_SUIT.items())
    strongest = (count(suits) + sum(heads)).argmax(axis=0)
    suit: Masks = np.choose(strongest, suits)
    return suit


def _guarded(layout: Layout, losers: Masks) -> Masks:
    """Each suit's second-best card, with one more to give to the ace."""
    suits = layout.by_suit(losers)
    seconds = suits & _nth_best(layout, 2)
    pairs: Masks = only_if(seconds != 0, seconds | highest(suits ^ seconds)).sum(axis=0)
    return pairs


def _left_out(rules: Rules) -> Jokers:
    return tuple(joker for joker in Joker if joker not in rules.pack)


@cache
def _nth_best(layout: Layout, place: int, without: Jokers = ()) -> int:
    """From every suit, trumps too, the card with that place in it. The best is 1."""
    suits = (suit & ~layout.mask(without) for suit in layout.suits.values())
    return layout.mask(layout.cards(suit)[-place] for suit in suits)


def _suited(layout: Layout) -> int:
    """All the pack, but for the jokers at no trump."""
    return sum(layout.suits.values())


def _winners(layout: Layout, cards: Masks) -> Masks:
    """Those that only cards of this same hand can beat in their suit."""
    return layout.masters(cards, _suited(layout) & ~cards)
