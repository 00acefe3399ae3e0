"""What really differs between two cards, found by playing both out in the same worlds."""

import numpy as np

from whist.bots.claims import Claim, claim
from whist.bots.hard.appraisal import varied_worlds
from whist.bots.hard.positions import Array, Positions
from whist.bots.hard.rollouts import last_positions
from whist.bots.worlds import seed_of
from whist.rules import Card, SeatView, Suit

WORLDS = 96

_LEAST_GAIN = 0.05
_STANDARD_ERRORS = 2.5
"""More than the usual two, since the largest of six differences flatters itself."""


def contrast(view: SeatView, card: Card, other: Card) -> list[Claim]:
    """Where the card most gains tricks over the other. Nothing, if no gain is clear."""
    worlds = varied_worlds(view, WORLDS, seed_of(view))
    # A likely world may come many times. It weighs more, but is one piece of evidence.
    distinct, weights = np.unique(worlds, axis=0, return_counts=True)
    sources = _sources(last_positions(view, distinct, [card, other]), view).reshape(-1, 2, 6)
    gains, shares = sources[:, 0] - sources[:, 1], weights[:, None] / WORLDS
    means = (gains * shares).sum(0)
    # Where a few worlds carry most of the weight, their agreement proves less.
    independence = max(1 - float(np.square(shares).sum()), 1 / WORLDS)
    errors = np.sqrt(np.square((gains - means) * shares).sum(0) / independence)
    clear = np.where((means > _STANDARD_ERRORS * errors) & _telling(view, card, other), means, 0)
    if clear.max() < _LEAST_GAIN:
        return []
    return [_claim(view, int(clear.argmax()), _named(view, other, beside=card))]


def _telling(view: SeatView, card: Card, other: Card) -> list[bool]:
    """Which of the sources could be what a card is for."""
    suits = {held.suit for held in view.hand}
    if view.trick.cards and other.suit is view.trump is not card.suit:
        # A trump that is not spent on a ruff now is only counted under another head later.
        suits.discard(other.suit)
    return [*(suit in suits for suit in Suit), True, True]


def _sources(at: Positions, view: SeatView) -> Array:
    """By hand: the side's tricks in each suit led, its ruffs, and minus the opponents' ruffs."""
    ours = at.holder % 2 == view.seat.ordinal % 2
    ruffs = at.took & at.strayed
    by_suit = (at.took & ~at.strayed & ours).sum(2)
    return np.column_stack([by_suit, (ruffs & ours).sum((1, 2)), -(ruffs & ~ours).sum((1, 2))])


def _claim(view: SeatView, source: int, other: str) -> Claim:
    if source >= len(Suit):
        return claim("more-ruffs" if source == len(Suit) else "fewer-ruffs", other=other)
    suit = list(Suit)[source]
    return claim("more-in-trumps" if suit is view.trump else "more-in-suit", suit=suit, other=other)


def _named(view: SeatView, card: Card, beside: Card) -> str:
    """A card that is still hidden, as far as it may be told."""
    suit = "trump" if card.suit is view.trump else card.suit.singular
    if card.suit is beside.suit:
        return f"a {'higher' if card > beside else 'lower'} {suit}"
    if not view.trick.cards:
        return f"leading a {suit}"
    return "ruffing now" if card.suit is view.trump else f"discarding a {suit}"
