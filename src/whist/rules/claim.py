"""Whether a player is sure of every remaining trick, from what that player knows."""

from collections.abc import Sequence

from whist.rules.cards import Card, Suit
from whist.rules.view import SeatView


def sure_card(view: SeatView) -> Card | None:
    """The card with which this seat starts to win all the rest, however the others' cards lie.

    None when that is not certain. Asking again at each turn plays the hand out.
    """
    if view.legal_cards and not view.trick.cards:
        first = (_in_suit(view.hand, view.trump) or view.hand)[0]
        return first if _all_win_when_led(view.hand, view.unseen, view.trump) else None
    for card in reversed(view.legal_cards):
        rest = [other for other in view.hand if other is not card]
        if _takes_this_trick(view, card) and _all_win_when_led(rest, view.unseen, view.trump):
            return card
    return None


def _takes_this_trick(view: SeatView, card: Card) -> bool:
    trick = view.trick.add(card)
    can_be_beaten = not trick.is_complete and any(map(trick.would_win, view.unseen))
    return trick.winner is view.seat and not can_be_beaten


def _all_win_when_led(cards: Sequence[Card], against: Sequence[Card], trump: Suit | None) -> bool:
    """Trumps first, and each suit from the top: every lead draws at least one card of its suit."""
    trumps = _in_suit(cards, trump)
    if len(trumps) < len(cards) and len(trumps) < len(_in_suit(against, trump)):
        return False
    for suit in Suit:
        theirs = _in_suit(against, suit)
        if any(card.rank < theirs[0].rank for card in _in_suit(cards, suit)[: len(theirs)]):
            return False
    return True


def _in_suit(cards: Sequence[Card], suit: Suit | None) -> list[Card]:
    return [card for card in cards if card.suit is suit]
