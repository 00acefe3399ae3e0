"""What really differs between two cards, found by playing both out in the same worlds."""

import numpy as np

from whist.games.classic.players.hard.impression import varied_worlds
from whist.games.classic.players.hard.positions import Array, Positions
from whist.games.classic.players.hard.rollouts import last_positions
from whist.games.classic.players.phrases import claim
from whist.games.classic.players.worlds import seed_of
from whist.games.reasons.claims import Claim
from whist.rules import Card, SeatView, Suit

WORLDS = 96

_IN_ALL = 6
_LITTLE = 0.15
_LEAST_GAIN = 0.05
_STANDARD_ERRORS = 2.5
"""More than the usual two, since the largest of six differences flatters itself."""


def contrast(view: SeatView, card: Card, other: Card) -> list[Claim]:
    """Where the card most gains tricks over the other. Nothing, if no gain is clear."""
    return _where(view, card, other, *_gains(view, card, other))


def comparison(view: SeatView, card: Card, other: Card) -> list[Claim]:
    """`contrast`; or failing that, whether the card gains in all, or the two come to the same."""
    means, is_clear = _gains(view, card, other)
    if found := _where(view, card, other, means, is_clear):
        return found
    name = named(view, other, beside=card)
    if is_clear[_IN_ALL]:
        return [claim("more-tricks", other=name)]
    return [claim("little-to-choose", other=name)] if abs(means[_IN_ALL]) < _LITTLE else []


def _gains(view: SeatView, card: Card, other: Card) -> tuple[Array, Array]:
    """By source, and last in all: the card's mean gain over the other, and whether it is clear."""
    worlds = varied_worlds(view, WORLDS, seed_of(view))
    # A likely world may come many times. It weighs more, but is one piece of evidence.
    distinct, weights = np.unique(worlds, axis=0, return_counts=True)
    sources = _sources(last_positions(view, distinct, [card, other]), view)
    gains, shares = sources[0::2] - sources[1::2], weights[:, None] / WORLDS
    means = (gains * shares).sum(0)
    # Where a few worlds carry most of the weight, their agreement proves less.
    independence = max(1 - float(np.square(shares).sum()), 1 / WORLDS)
    errors = np.sqrt(np.square((gains - means) * shares).sum(0) / independence)
    return means, (means > _STANDARD_ERRORS * errors) & (means >= _LEAST_GAIN)


def _where(view: SeatView, card: Card, other: Card, means: Array, is_clear: Array) -> list[Claim]:
    clear = np.where(is_clear[:_IN_ALL] & _telling(view, card, other), means[:_IN_ALL], 0)
    if not clear.any():
        return []
    return [_claim(view, int(clear.argmax()), named(view, other, beside=card))]


def _telling(view: SeatView, card: Card, other: Card) -> list[bool]:
    """Which of the sources could be what a card is for."""
    suits = {held.suit for held in view.hand}
    if view.trick.cards and other.suit is view.trump is not card.suit:
        # A trump that is not spent on a ruff now is only counted under another head later.
        suits.discard(other.suit)
    return [*(suit in suits for suit in Suit), True, True]


def _sources(at: Positions, view: SeatView) -> Array:
    """By hand: the side's tricks in each suit led, its ruffs, minus the opponents', and all."""
    ours = at.holder % 2 == view.seat.ordinal % 2
    ruffs = at.took & at.strayed
    by_suit = (at.took & ~at.strayed & ours).sum(2)
    own, theirs = (ruffs & ours).sum((1, 2)), (ruffs & ~ours).sum((1, 2))
    return np.column_stack([by_suit, own, -theirs, by_suit.sum(1) + own])


def _claim(view: SeatView, source: int, other: str) -> Claim:
    if source >= len(Suit):
        return claim("more-ruffs" if source == len(Suit) else "fewer-ruffs", other=other)
    suit = list(Suit)[source]
    return claim("more-in-trumps" if suit is view.trump else "more-in-suit", suit=suit, other=other)


def named(view: SeatView, card: Card, beside: Card) -> str:
    """A card that is still hidden, as far as it may be told."""
    suit = "trump" if card.suit is view.trump else card.suit.singular
    if card.suit is beside.suit:
        return f"a {'higher' if card > beside else 'lower'} {suit}"
    if not view.trick.cards:
        return f"leading a {suit}"
    return "spending a trump now" if card.suit is view.trump else f"discarding a {suit}"
