"""Many hands at once, card by card as Hard's network reads them, in arrays that a GPU can play on.

The cards are taken to be legal.

`xp` is NumPy or PyTorch. This module, `features`, `manners` and `network` use only what the two
have in common, so training and play share one definition of each.
"""

from typing import Any, NamedTuple

import numpy as np

from whist.rules import SEATS, Deal, SeatView, Suit

Array = Any
"""A NumPy array or a PyTorch tensor."""

HIDDEN = NO_CARD = -1
NO_TRUMP, NOT_LED = 4, 5
UNPLAYED = 56
_WHOLE_SUIT = 2**13 - 1


class Positions(NamedTuple):
    """Seats, suits and cards are their ordinals. The first axis of each array is the hand."""

    holder: Array
    """By suit and rank: the seat that a card was dealt to, or `HIDDEN`."""
    held: Array
    """By seat: the cards that it is known to hold now, a bit for each."""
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
    when = xp.full_like(holder, UNPLAYED)
    return Positions(
        holder=holder,
        held=holdings(xp, holder, when),
        when=when,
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


def deal_as_arrays(deal: Deal) -> dict[str, Array]:
    """A deal in the terms of `start`."""
    holder = np.zeros(52, np.int64)
    for seat in SEATS:
        holder[[card.ordinal for card in deal[seat]]] = seat.ordinal
    return {
        "holder": holder.reshape(4, 13),
        "dealer": deal.dealer.ordinal,
        "trump": NO_TRUMP if deal.trump is None else list(Suit).index(deal.trump),
        "turned": NO_CARD if deal.turned is None else deal.turned.ordinal,
    }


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
    held = np.zeros((1, 4), np.int64)
    held[0, view.seat.ordinal] = sum(1 << card.ordinal for card in view.hand)
    dealt, *by_card = (array.reshape(1, 4, 13) for array in (holder, when, strayed, took))
    rest = np.array(numbers, np.int8)[:, None]
    return Positions._make([dealt, held, *by_card, voids[None], *rest])


def holdings(xp: Any, holder: Array, when: Array) -> Array:
    """`Positions.held`, for these holders."""
    bits = (_card_bits(xp, holder) * (when == UNPLAYED)).reshape(-1, 1, 52)
    seats = count_to(xp, len(SEATS), holder)[:, None]
    return ((holder.reshape(-1, 1, 52) == seats) * bits).sum(-1)


def _card_bits(xp: Any, like: Array) -> Array:
    # NumPy's own integers have only 32 bits in a browser.
    return 2 ** xp.arange(52, dtype=xp.int64, device=like.device).reshape(4, 13)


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


def legal_bits(xp: Any, at: Positions) -> Array:
    """The cards that may be played now, a bit for each."""
    held = at.held.reshape(-1)[_rows(xp, at) * 4 + at.turn]
    # Before the lead, the shift passes the last suit, and no card follows.
    following = held & (xp.full_like(held, _WHOLE_SUIT) << 13 * at.led.clip(max=4))
    return following | held * (following == 0)


def legal_cards(xp: Any, at: Positions) -> Array:
    return each(legal_bits(xp, at)) & _card_bits(xp, at.turn) != 0


def would_win(xp: Any, at: Positions) -> Array:
    """The cards that beat all that is on the table."""
    return _beats(pack(xp, at), each(at.best), each(at.trump))


def _beats(card: Array, best: Array, trump: Array) -> Array:
    suit, to_beat = card // 13, best // 13
    ruffs = (suit == trump) & (suit != to_beat)
    return ((suit == to_beat) & (card > best)) | ruffs | (best == NO_CARD)


def play(xp: Any, at: Positions, card: Array) -> Positions:
    """The positions after one legal card in each."""
    suit, wins, closes = card // 13, _beats(card, at.best, at.trump), at.played & 3 == 3
    led = _either(at.led == NOT_LED, suit, at.led)
    best, ahead = _either(wins, card, at.best), _either(wins, at.turn, at.ahead)
    rows, strays = _rows(xp, at), suit != led
    seats, cards = rows * 4 + at.turn, rows * 52
    held = at.held.reshape(-1)[seats]
    return Positions(
        holder=at.holder,
        trump=at.trump,
        turned=at.turned,
        dealer=at.dealer,
        held=_with(at.held, seats, held ^ (xp.ones_like(held) << card)),
        when=_with(at.when, cards + card, at.played),
        strayed=_with(at.strayed, cards + card, strays),
        took=_with(at.took, cards + best, closes),
        voids=_with(at.voids, rows * 16 + (led * 4 + at.turn), strays),
        turn=_either(closes, ahead, (at.turn + 1) & 3),
        played=at.played + 1,
        led=_either(closes, NOT_LED, led),
        best=_either(closes, NO_CARD, best),
        ahead=ahead,
    )


def _rows(xp: Any, at: Positions) -> Array:
    return xp.arange(len(at.turn), device=at.turn.device)


def _either(condition: Array, yes: Array, no: Array) -> Array:
    """As `where`, which in NumPy is many times slower when the condition is hard to foresee."""
    return no + condition * (yes - no)


def _with(array: Array, places: Array, values: Array) -> Array:
    """A copy with new values at some places, which are counted as if the array were flat."""
    flat = (array & array).reshape(-1)  # The two libraries have no `copy` in common.
    flat[places] = values
    return flat.reshape(array.shape)


def tricks_won(at: Positions, seat: Array) -> Array:
    """The tricks taken so far by a seat's side."""
    return (at.took & (at.holder % 2 == each(seat % 2))).sum((1, 2))
