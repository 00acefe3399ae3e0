"""Many hands at once, as arrays: the simulator that Hard is trained on and plays worlds out with.

`xp` is NumPy or PyTorch. This module, `features`, `manners` and `network` use only what the two
have in common, so training and play share one definition of each.
"""

from typing import Any, NamedTuple

import numpy as np

from whist.rules import SEATS, SeatView, Suit

Array = Any
"""A NumPy array or a PyTorch tensor."""

HIDDEN = NO_CARD = -1
NO_TRUMP, NOT_LED = 4, 5
UNPLAYED = 56


class Positions(NamedTuple):
    """Seats, suits and cards are their ordinals. The first axis of each array is the hand."""

    holder: Array
    """By suit and rank: the seat that a card was dealt to, or `HIDDEN`."""
    when: Array
    """By suit and rank: how many cards were played before it, or `UNPLAYED`."""
    strayed: Array
    """By suit and rank: it was a ruff or a discard."""
    took: Array
    """By suit and rank: it won a trick."""
    voids: Array
    """By suit and seat: the seat has shown out."""
    trump: Array
    turned: Array
    dealer: Array
    turn: Array
    played: Array
    """How many cards have been played."""
    led: Array
    """The suit led to the trick on the table, or `NOT_LED`."""
    best: Array
    """The card that is winning the trick on the table, or `NO_CARD`."""
    ahead: Array
    """The seat that played `best`; between tricks, the seat on lead."""


def start(xp: Any, holder: Array, dealer: Array, trump: Array, turned: Array) -> Positions:
    """Fresh deals, before the first lead."""
    never, zero, leader = holder != holder, dealer * 0, (dealer + 1) % 4
    return Positions(
        holder=holder,
        when=xp.full_like(holder, UNPLAYED),
        strayed=never,
        took=holder != holder,
        voids=holder[..., :4] != holder[..., :4],
        trump=trump,
        turned=turned,
        dealer=dealer,
        turn=leader,
        played=zero,
        led=zero + NOT_LED,
        best=zero + NO_CARD,
        ahead=leader + 0,
    )


def seen_from(view: SeatView) -> Positions:
    """One position, holding only what the view holds."""
    holder, when = np.full(52, HIDDEN, np.int8), np.full(52, UNPLAYED, np.int8)
    strayed, took, voids = np.zeros(52, bool), np.zeros(52, bool), np.zeros((4, 4), bool)
    holder[[card.ordinal for card in view.hand]] = view.seat.ordinal
    for number, trick in enumerate((*view.tricks, view.trick)):
        for place, card in enumerate(trick.cards):
            seat = (trick.leader.ordinal + place) % 4
            holder[card.ordinal], when[card.ordinal] = seat, 4 * number + place
            if card.suit is not trick.suit_led:
                strayed[card.ordinal] = voids[trick.cards[0].ordinal // 13, seat] = True
        if trick.is_complete and trick.winning_card:
            took[trick.winning_card.ordinal] = True
    table, best = view.trick, view.trick.winning_card
    numbers = (
        NO_TRUMP if view.trump is None else list(Suit).index(view.trump),
        NO_CARD if view.turned is None else view.turned.ordinal,
        view.dealer.ordinal,
        table.turn.ordinal,
        len(view.plays),
        table.cards[0].ordinal // 13 if table.cards else NOT_LED,
        NO_CARD if best is None else best.ordinal,
        table.winner.ordinal,
    )
    by_card = [array.reshape(1, 4, 13) for array in (holder, when, strayed, took)]
    return Positions._make([*by_card, voids[None], *np.array(numbers, np.int8)[:, None]])


def each(numbers: Array) -> Array:
    """One number a hand, shaped to meet arrays that go by suit and rank."""
    return numbers[:, None, None]


def count_to(xp: Any, stop: int, like: Array) -> Array:
    return xp.arange(stop, dtype=like.dtype, device=like.device)


def pack(xp: Any, at: Positions) -> Array:
    """Each card's ordinal, by suit and rank."""
    return count_to(xp, 52, at.turn).reshape(4, 13)


def in_hand(at: Positions) -> Array:
    """The cards of the seat whose turn it is."""
    return (at.holder == each(at.turn)) & (at.when == UNPLAYED)


def legal_cards(xp: Any, at: Positions) -> Array:
    held = in_hand(at)
    following = held & (pack(xp, at) // 13 == each(at.led))
    return following | (held & ~each(following.any(-1).any(-1)))


def would_win(xp: Any, at: Positions) -> Array:
    """The cards that beat all that is on the table."""
    cards, best = pack(xp, at), each(at.best)
    same_suit = cards // 13 == best // 13
    return xp.where(same_suit, cards > best, cards // 13 == each(at.trump)) | (best == NO_CARD)


def play(xp: Any, at: Positions, card: Array) -> Positions:
    """The positions after one legal card in each."""
    suit, this = card // 13, pack(xp, at) == each(card)
    led = xp.where(at.led == NOT_LED, suit, at.led)
    wins = (this & would_win(xp, at)).any(-1).any(-1)
    best, ahead = xp.where(wins, card, at.best), xp.where(wins, at.turn, at.ahead)
    strays, closes = each(suit != led), at.played % 4 == 3
    four = count_to(xp, len(SEATS), at.turn)
    return Positions(
        holder=at.holder,
        trump=at.trump,
        turned=at.turned,
        dealer=at.dealer,
        when=xp.where(this, each(at.played), at.when),
        strayed=at.strayed | (this & strays),
        took=at.took | ((pack(xp, at) == each(best)) & each(closes)),
        voids=at.voids | ((four[:, None] == each(led)) & (four == each(at.turn)) & strays),
        turn=xp.where(closes, ahead, (at.turn + 1) % 4),
        played=at.played + 1,
        led=xp.where(closes, NOT_LED, led),
        best=xp.where(closes, NO_CARD, best),
        ahead=ahead,
    )


def tricks_won(at: Positions, seat: Array) -> Array:
    """The tricks taken so far by a seat's side."""
    return (at.took & (at.holder % 2 == each(seat % 2))).sum((1, 2))
