"""Where the cards that a player cannot see probably lie."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from whist.games import AnyCard, Hand, Seat, View
from whist.games.cards import card_of, in_order
from whist.games.moves import choice_of, kind_of
from whist.games.registry import played_under
from whist.rules import WhistError

_WORLDS, _WORLDS_TO_DEAL = 1024, 64


def whereabouts(view: View) -> dict[AnyCard, dict[Seat, float]]:
    """For each card that another may hold, the chance of each other seat that has cards.

    What is left of 1 is the chance that it is in no hand.
    """
    worlds = played_under(view.rules).evaluator().likely_worlds(view, _WORLDS)
    others = {
        seat: cards
        for seat, cards in zip(view.rules.seats, worlds.hands, strict=True)
        if seat != view.seat and view.cards_left[seat]
    }
    bits = worlds.layout.bits
    return {
        card: {seat: float((cards & bits[card] != 0).mean()) for seat, cards in others.items()}
        for card in in_order(view.outstanding)
    }


def likely_hand(hand: Hand, seat: Seat, seed: int) -> Hand:
    """Another that looks the same to the seat on turn, with the hidden cards in likely places."""
    view = hand.view(seat)
    worlds = played_under(view.rules).evaluator().likely_worlds(view, _WORLDS_TO_DEAL, seed)
    for column in range(len(worlds)):
        holdings = {
            other: {card for card, bit in worlds.layout.bits.items() if cards[column] & bit}
            for other, cards in zip(view.rules.seats, worlds.hands, strict=True)
        }
        # Where cards are drawn, one that fits now may have come too early to fit the play.
        with suppress(WhistError):
            other = _exchanged(hand, dict(_trades(hand, holdings)))
            if other.view(seat) == view:
                return other
    return hand


def _trades(hand: Hand, holdings: Mapping[Seat, set[AnyCard]]) -> Iterator[tuple[AnyCard, AnyCard]]:
    """Each card that must move, with the one that takes its place."""
    held, to_hold = set[AnyCard](), set[AnyCard]()
    for seat, cards in holdings.items():
        now = set(hand.held(seat))
        yield from zip(in_order(now - cards), in_order(cards - now), strict=True)
        held, to_hold = held | now, to_hold | cards
    yield from zip(in_order(to_hold - held), in_order(held - to_hold), strict=True)


def _exchanged(hand: Hand, trades: Mapping[AnyCard, AnyCard]) -> Hand:
    def traded(cards: tuple[AnyCard, ...]) -> tuple[AnyCard, ...]:
        return tuple(trades.get(card, card) for card in cards)

    deal = replace(
        hand.deal, hands=tuple(map(traded, hand.deal.hands)), rest=traded(hand.deal.rest)
    )
    moves = [
        f"{kind_of(move)}:{trades.get(card, card)}" if (card := card_of(choice_of(move))) else move
        for move in hand.history
    ]
    return hand.start(hand.rules, deal, moves, hand.standing)
