"""Worlds: layouts of the hidden cards that fit what one seat has seen.

A world fits when every seat has the right number of cards, nobody holds a suit that they have
shown out of, and the dealer has the turned card until it is played.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from whist.games.search.shares import Quota, draw_shares
from whist.rules import PACK, SEATS, Card, Deal, Hand, Seat, SeatView, Suit

Worlds = NDArray[np.int8]
"""One row a world, one column a card of `PACK`: its holder's `Seat.ordinal`, or `PLAYED`."""

PLAYED = -1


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
    room = {seat: view.cards_left(seat) for seat in others}
    hidden = [card for card in view.unseen if card is not view.turned]
    if view.turned is not None and view.turned in view.unseen:
        worlds[:, view.turned.ordinal] = view.dealer.ordinal
        room[view.dealer] -= 1

    suits = [[card.ordinal for card in hidden if card.suit is suit] for suit in Suit]
    # Here each suit takes its shares, of the places that the three seats have left.
    quotas = [
        Quota(len(cards), tuple(room[seat] * (suit not in view.voids(seat)) for seat in others))
        for suit, cards in zip(Suit, suits, strict=True)
    ]
    ordinals = np.array([seat.ordinal for seat in others])
    drawn = draw_shares([*room.values()], quotas, count, rng)
    for cards, shares in zip(suits, drawn, strict=True):
        places = rng.random((count, len(cards))).argsort(axis=1)
        first, second = shares[:, :1], shares[:, 1:2]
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
