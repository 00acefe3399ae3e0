"""Fixed yardsticks. Published figures rest on them, so their play must never change."""

import hashlib

from whist.games.classic.players.decision import Decision
from whist.rules import Card, Seat, SeatView, Suit


class RandomPlayer:
    """Any legal card, drawn by a hash so that the same view gets the same one."""

    def choose(self, view: SeatView) -> Decision:
        digest = hashlib.sha256("".join((*view.hand, "/", *view.plays)).encode()).digest()
        return Decision(view.legal_cards[int.from_bytes(digest) % len(view.legal_cards)])


class PlainMaxims:
    """The oldest advice and nothing more. It remembers played cards and voids."""

    def choose(self, view: SeatView) -> Decision:
        return Decision(_follow(view) if view.trick.cards else _lead(view))


def _lead(view: SeatView) -> Card:
    suits = {suit: [card for card in view.hand if card.suit is suit] for suit in Suit}
    trumps = suits.pop(view.trump) if view.trump else []
    held = sorted(filter(None, suits.values()), key=len, reverse=True)
    opponents, partner = (view.seat.left, view.seat.right), view.seat.partner
    if not held or (len(trumps) >= 5 and any(_may_have_trumps(view, s) for s in opponents)):
        return trumps[0] if _is_master(view, trumps[0]) else trumps[-1]
    for cards in held:
        if _is_master(view, cards[0]) and not any(
            _ruffs(view, s, cards[0].suit) for s in opponents
        ):
            return cards[0]
    for cards in held:
        if _ruffs(view, partner, cards[0].suit):
            return cards[-1]
    for trick in view.tricks:
        if trick.leader is partner and (cards := suits.get(trick.cards[0].suit, [])):
            return cards[-1]
    return held[0][-1]


def _follow(view: SeatView) -> Card:
    trick, best = view.trick, view.trick.winning_card
    cards = sorted(view.legal_cards, key=lambda card: (card.suit is view.trump, card.rank))
    winners = [card for card in cards if trick.would_win(card)]
    is_last = len(trick.cards) == 3
    partner_wins = (
        trick.winner is view.seat.partner and best and (is_last or _is_master(view, best))
    )
    if partner_wins or not winners:
        return cards[0]
    if is_last or winners[0].suit is not trick.suit_led:
        return winners[0]
    if len(trick.cards) == 2 or _is_master(view, winners[-1]):
        return winners[-1]
    return cards[0]


def _is_master(view: SeatView, card: Card) -> bool:
    return not any(other.suit is card.suit and other.rank > card.rank for other in view.unseen)


def _may_have_trumps(view: SeatView, seat: Seat) -> bool:
    return view.trump not in view.voids(seat) and any(c.suit is view.trump for c in view.unseen)


def _ruffs(view: SeatView, seat: Seat, suit: Suit) -> bool:
    return suit in view.voids(seat) and _may_have_trumps(view, seat)
