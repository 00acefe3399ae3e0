"""Deals as arrays: shuffled, given, or as much of one as a seat has seen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

import numpy as np

from whist.games.cards import PACK_WITH_JOKERS
from whist.games.deal import Deal
from whist.games.seats import Seat
from whist.games.simulator.cards import NO_CARD, NUMBER, SUITS, Masks, Numbers, cards_in, mask_of
from whist.games.view import View
from whist.rules import Rank


def sizes_dealt(view: View) -> dict[Seat, int]:
    """How many cards each seat was dealt, without the seats that are out."""
    return {seat: size for seat, size in view.timeline[0]["held"].items() if size}


class Dealt(NamedTuple):
    hands: Masks
    """By seat, of those that are dealt any."""
    rest: Numbers
    """By depth: the stock, the kitty or the undealt cards."""
    dealer: Numbers
    trump: Numbers
    turned: Numbers

    @classmethod
    def like(cls, view: View, tables: int, rng: np.random.Generator, by_lot: bool = False) -> Self:
        """Fresh shuffles for a hand like this view's. The dealer may be drawn `by_lot`."""
        sizes = sizes_dealt(view)
        ends = [0, *accumulate(sizes.values())]
        pack = _shuffled([NUMBER[card] for card in view.pack], tables, rng)
        bits = np.int64(1) << pack[: ends[-1]]
        hands = np.array([bits[first:last].sum(axis=0) for first, last in pairwise(ends)])
        dealer, rest = np.full(tables, [*sizes].index(view.dealer)), pack[ends[-1] :]
        if by_lot:
            dealer = rng.integers(len(sizes), size=tables, dtype=np.intp)
        trump = np.full(tables, SUITS.index(view.timeline[0]["trump"]))
        turned = np.full(tables, NO_CARD)
        if view.turned:
            # Where the whole pack is dealt, the card that is turned is the dealer's own.
            turned = rest[0] if len(rest) else pack[np.take(ends, dealer), np.arange(tables)]
            turned = turned.astype(np.intp)
            trump = turned // len(Rank)
        return cls(hands, rest, dealer, trump, turned)

    @classmethod
    def of(cls, deals: Sequence[Deal], seats: Sequence[Seat]) -> Self:
        """Deals with the same numbers of cards. `seats` are those that are dealt any."""
        hands = [[mask_of(cards) for cards in deal.hands if cards] for deal in deals]
        return cls(
            np.array(hands, np.int64).T.copy(),
            np.array([[NUMBER[card] for card in deal.rest] for deal in deals], np.intp).T,
            np.array([seats.index(deal.dealer) for deal in deals]),
            np.array([SUITS.index(deal.trump) for deal in deals]),
            np.array([NUMBER[deal.turned] for deal in deals]),
        )

    @classmethod
    def seen_in(cls, view: View) -> Self:
        """One deal, with no cards in the other hands, and `NO_CARD` for any of the rest unseen."""
        (dealt, *later), sizes = view.timeline, sizes_dealt(view)
        hands = [[mask_of(dealt["gains"] if seat == view.seat else ())] for seat in sizes]
        rest = np.full((len(view.pack) - sum(sizes.values()), 1), NO_CARD)
        held, depth = dict(sizes), 0
        for step in (dealt, *later):
            if (face_up := step.get("face_up")) and len(rest):
                rest[depth] = NUMBER[face_up]
            for seat, size in step.get("held", {}).items():
                if (taken := size - held.get(seat, 0)) > 0:
                    for place, card in enumerate(step.get("gains") or step.get("cards", ())):
                        rest[depth + place] = NUMBER[card]
                    depth += taken
                held[seat] = size
        numbers = [*sizes].index(view.dealer), SUITS.index(dealt["trump"]), NUMBER[view.turned]
        return cls(np.array(hands, np.int64), rest, *np.array(numbers)[:, None])

    def deal(self, column: int, example: Deal, seats: Sequence[Seat]) -> Deal:
        """One of them, with all else as in the example. `seats` are those that are dealt any."""
        hands = iter(self.hands[:, column])
        return replace(
            example,
            hands=tuple(cards and cards_in(next(hands)) for cards in example.hands),
            dealer=seats[self.dealer[column]],
            trump=SUITS[self.trump[column]],
            turned=[*NUMBER][self.turned[column]],
            rest=tuple(PACK_WITH_JOKERS[card] for card in self.rest[:, column]),
        )


def _shuffled(pack: list[int], tables: int, rng: np.random.Generator) -> Numbers:
    """By depth. Sorting random numbers, each with a card in its last bits, is the quickest way."""
    lots = rng.bit_generator.random_raw(tables * len(pack) // 2 + 1).view(np.uint32)
    lots = lots[: tables * len(pack)].reshape(tables, -1) & ~np.uint32(63)
    lots |= np.array(pack, np.uint32)
    lots.sort()
    cards: Numbers = (lots.astype(np.int8) & 63).T.copy()
    return cards
