"""Which twelve of the eighteen cards to keep."""

import numpy as np

from whist.games.bid.bids import KITTY
from whist.games.bid.players.judgement.ranks import nth_best, suited, winners
from whist.games.bid.view import View
from whist.games.cards import AnyCard, in_order
from whist.games.search import Layout, Masks, count, first_of, highest, layout_of, lowest, only_if

_HEAD_OF_SUIT = {1: 2, 2: 2, 3: 1}
"""How many more small cards each of a suit's three best is worth."""


def with_kitty(view: View) -> tuple[AnyCard, ...]:
    """All eighteen."""
    return in_order((*view.hand, *view.discards))


def worth_keeping(view: View) -> tuple[AnyCard, ...]:
    """The trumps, and the cards that no other hand can beat in their suit."""
    layout = layout_of(view.ranking)
    cards = np.array([layout.mask(with_kitty(view))], np.int64)
    return layout.cards((winners(layout, cards) | cards & layout.trumps)[0])


def discards(layout: Layout, cards: Masks, made: int = 0) -> Masks:
    """Six, with any `made` already. Losers outside the strongest side suit go first."""
    side = cards & suited(layout) & ~layout.trumps
    losers = side & ~winners(layout, cards)
    short = losers & ~_strongest_suit(layout, side)
    piles = (cards & ~suited(layout), short & ~_guarded(layout, losers), short, losers, side, cards)
    kept = cards & ~made
    for _ in range(KITTY - made.bit_count()):
        kept = kept ^ lowest(first_of(*(pile & kept for pile in piles)))
    return cards ^ kept


def _strongest_suit(layout: Layout, cards: Masks) -> Masks:
    suits = layout.by_suit(cards)
    heads = (worth * count(suits & nth_best(layout, n)) for n, worth in _HEAD_OF_SUIT.items())
    strongest = (count(suits) + sum(heads)).argmax(axis=0)
    suit: Masks = np.choose(strongest, suits)
    return suit


def _guarded(layout: Layout, losers: Masks) -> Masks:
    """Each suit's second-best card, with one more to give to the ace."""
    suits = layout.by_suit(losers)
    seconds = suits & nth_best(layout, 2)
    pairs: Masks = only_if(seconds != 0, seconds | highest(suits ^ seconds)).sum(axis=0)
    return pairs
