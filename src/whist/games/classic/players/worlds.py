"""Worlds: layouts of the hidden cards that fit what one seat has seen.

A world fits when every seat has the right number of cards, nobody holds a suit that they have
shown out of, and the dealer has the turned card until it is played.
"""

import hashlib
from math import comb

import numpy as np
from numpy.typing import NDArray

from whist.rules import PACK, SEATS, Card, Deal, Hand, Seat, SeatView, Suit

__all__ = ["PLAYED", "Worlds", "deal_worlds", "hand_in", "held_in", "seed_of"]

Worlds = NDArray[np.int8]
"""One row a world, one column a card of `PACK`: its holder's `Seat.ordinal`, or `PLAYED`."""

PLAYED = -1

_Splits = tuple[NDArray[np.int64], NDArray[np.float64]]


def seed_of(view: SeatView) -> int:
    """A seed that depends on the view alone, so that the same view gets the same worlds."""
    facts = (view.seat, view.dealer, view.trump, view.turned, *sorted(view.hand), "|", *view.plays)
    digest = hashlib.sha256(" ".join(map(str, facts)).encode()).digest()
    return int.from_bytes(digest[:8], "big")


def deal_worlds(view: SeatView, count: int, seed: int | None = None) -> Worlds:
    """Draw worlds that fit the view, each as likely as any other. Worlds may repeat."""
    rng = np.random.default_rng(seed_of(view) if seed is None else seed)
    others = [seat for seat in SEATS if seat is not view.seat]
    worlds = np.full((count, 52), PLAYED, dtype=np.int8)
    worlds[:, [card.ordinal for card in view.hand]] = view.seat.ordinal
    room = [view.cards_left(seat) for seat in others]
    hidden = [card for card in view.unseen if card is not view.turned]
    if view.turned is not None and view.turned in view.unseen:
        worlds[:, view.turned.ordinal] = view.dealer.ordinal
        room[others.index(view.dealer)] -= 1

    suits = [[card.ordinal for card in hidden if card.suit is suit] for suit in Suit]
    splits = [
        _splits(len(cards), [suit not in view.voids(seat) for seat in others])
        for suit, cards in zip(Suit, suits, strict=True)
    ]
    ordinals = np.array([seat.ordinal for seat in others])
    for cards, shares in zip(suits, _draw_shares(splits, room, count, rng), strict=True):
        places = rng.random((count, len(cards))).argsort(axis=1)
        first, second = shares[:, :1], shares[:, 1:]
        worlds[:, cards] = ordinals[(places >= first).astype(int) + (places >= first + second)]
    return worlds


def held_in(world: Worlds) -> list[list[Card]]:
    """What North, East, South and West have left in one world."""
    held: list[list[Card]] = [[], [], [], []]
    for card, holder in zip(PACK, world.tolist(), strict=True):
        if holder != PLAYED:
            held[holder].append(card)
    return held


def hand_in(view: SeatView, world: Worlds) -> Hand:
    """The hand, played as far as the view, that one world stands for."""
    dealt: dict[Seat, list[Card]] = dict(zip(SEATS, held_in(world), strict=True))
    for seat, card in view.history():
        dealt[seat].append(card)
    deal = Deal(tuple(map(tuple, dealt.values())), view.dealer, view.trump, view.turned)
    return Hand.start(deal, view.plays)


def _splits(cards: int, may_hold: list[bool]) -> _Splits:
    """The shares of a suit that the first two of three seats could have, and the ways to each."""
    most = [cards if allowed else 0 for allowed in may_hold]
    shares = [
        (first, second)
        for first in range(most[0] + 1)
        for second in range(most[1] + 1)
        if 0 <= cards - first - second <= most[2]
    ]
    ways = [comb(cards, first) * comb(cards - first, second) for first, second in shares]
    return np.array(shares, dtype=np.int64), np.array(ways, dtype=np.float64)


def _draw_shares(
    splits: list[_Splits], room: list[int], count: int, rng: np.random.Generator
) -> list[NDArray[np.int64]]:
    """Split one suit after another, in proportion to the ways of finishing the deal."""
    # finishes[n][a, b]: the ways for the suits after the nth to give the two seats a and b cards.
    # The tables are padded with zeros, so that a negative index finds no way.
    finishes = [np.zeros((28, 28))]
    finishes[0][0, 0] = 1
    for shares, ways in splits[:0:-1]:
        table = np.zeros((28, 28))
        for (first, second), way in zip(shares.tolist(), ways.tolist(), strict=True):
            table[first:14, second:14] += way * finishes[0][: 14 - first, : 14 - second]
        finishes.insert(0, table)

    drawn, left = [], np.tile(room[:2], (count, 1))
    for (shares, ways), finish in zip(splits, finishes, strict=True):
        after = left[:, None] - shares
        running = (ways * finish[after[..., 0], after[..., 1]]).cumsum(axis=1)
        picked = (running <= rng.random((count, 1)) * running[:, -1:]).sum(axis=1)
        drawn.append(shares[picked])
        left = left - shares[picked]
    return drawn
