"""Whether a player is sure of every remaining trick, from what that player knows."""

from whist.rules.cards import Card, Suit
from whist.rules.view import SeatView


def sure_card(view: SeatView) -> Card | None:
    """The card with which this seat starts to win all the rest, however the others' cards lie.

    None when that is not certain. Asking again at each turn plays the hand out.
    """
    if not view.legal_cards:
        return None
    trumps = [card for card in view.hand if card.suit is view.trump]
    card = trumps[0] if trumps else view.hand[0]
    if card not in view.legal_cards or not view.trick.would_win(card):
        return None
    trumps_out = sum(other.suit is view.trump for other in view.unseen)
    can_draw_trumps = trumps_out <= len(trumps) or len(trumps) == len(view.hand)
    # A ruff, unlike a trump lead, draws nothing.
    if view.trick.cards and len(trumps) < len(view.hand) and trumps_out:
        return None
    return card if can_draw_trumps and all(_runs(view, suit) for suit in Suit) else None


def _runs(view: SeatView, suit: Suit) -> bool:
    """Whether the seat's cards in a suit all win, when led from the top."""
    mine = [card for card in view.hand if card.suit is suit]
    theirs = [card for card in view.unseen if card.suit is suit]
    # A card played to a trick that is under way may draw none of theirs.
    rounds = len(theirs) + bool(view.trick.cards)
    return not theirs or all(card.rank > theirs[0].rank for card in mine[:rounds])
